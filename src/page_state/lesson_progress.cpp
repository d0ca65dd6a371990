#include "page_state/lesson_progress.h"

#include "scenario/scenario_json.h"

namespace tickscope {

LessonProgress::LessonProgress(Lesson lesson, std::string source, const Diagnostics& warnings)
    : lesson_(std::move(lesson)), source_(std::move(source)) {
    handle(RestartLesson{});
    for (const Diagnostic& warning : warnings) state_.apply(ShowMessage{warning});
}

void LessonProgress::apply(const LessonCommand& command) {
    std::visit([this](const auto& each) { handle(each); }, command);
}

void LessonProgress::handle(RestartLesson /*command*/) {
    attempts_.clear();
    for (const LessonStep& each : lesson_.steps) attempts_.emplace_back(each.answer);
    handle(GoToStep{0});
}

void LessonProgress::handle(GoToStep command) {
    if (command.index >= lesson_.steps.size()) return;
    index_ = command.index;
    question_shown_ = attempt() && attempt()->phase() != Attempt::Phase::Predicting;
    input_error_.clear();
    state_.apply(OpenScenario{step().title, json_text(scenario_json(step().scenario))});
    state_.apply(DismissMessages{});
    cue_playback();
}

void LessonProgress::cue_playback() {
    if (hides_answer()) return state_.apply(PauseAt{0});
    if (step().question && step().question->ask == Ask::Trace) return state_.apply(PauseAt{step().question->frame});
    step().scenario.frame > 0 ? state_.apply(PauseAt{step().scenario.frame}) : state_.apply(SetPlaying{true});
}

template <class Change>
void LessonProgress::change_attempt(Change change) {
    if (!attempt()) return;
    const bool was_hidden = hides_answer();
    input_error_.clear();
    question_shown_ = true;
    std::invoke(change, *attempts_[index_]);
    if (hides_answer() != was_hidden) cue_playback();
}

void LessonProgress::handle(const SubmitAnswer& command) {
    change_attempt([&](Attempt& attempt) {
        if (const auto read = attempt.offer(command.typed); !read) input_error_ = read.error().message;
    });
}

void LessonProgress::handle(GiveUp /*command*/) { change_attempt(&Attempt::give_up); }

void LessonProgress::handle(PresentNext /*command*/) {
    if (!hides_answer()) return handle(GoToStep{index_ + 1});
    if (std::exchange(question_shown_, true)) change_attempt(&Attempt::reveal_line);
}

void LessonProgress::handle(PresentPrevious /*command*/) {
    if (attempt() && attempt()->phase() != Attempt::Phase::Predicting) return change_attempt(&Attempt::cover_line);
    if (!std::exchange(question_shown_, false) && index_ > 0) handle(GoToStep{index_ - 1});
}

}  // namespace tickscope
