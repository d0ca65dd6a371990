#include "page_state/lesson_progress.h"

#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

// The first character of a move. Browsers have stored these.
constexpr char offer_move = '=', give_up_move = '?', reveal_move = '+', cover_move = '-';

}  // namespace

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
    moves_.assign(lesson_.steps.size(), {});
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

void LessonProgress::make_move(std::size_t index, const std::string& move) {
    Attempt& moved = *attempts_[index];
    if (move.starts_with(offer_move)) {
        const auto read = moved.offer(move.substr(1));
        if (!read) return void(input_error_ = read.error().message);
    }
    if (move.starts_with(give_up_move)) moved.give_up();
    if (move.starts_with(reveal_move)) moved.reveal_line();
    if (move.starts_with(cover_move)) moved.cover_line();
    moved.phase() == Attempt::Phase::Predicting ? moves_[index].clear() : moves_[index].push_back(move);
}

void LessonProgress::change_attempt(const std::string& move) {
    if (!attempt()) return;
    const bool was_hidden = hides_answer();
    input_error_.clear();
    question_shown_ = true;
    make_move(index_, move);
    if (hides_answer() != was_hidden) cue_playback();
}

std::string LessonProgress::saved() const {
    Json steps = Json::array();
    for (const auto& moves : moves_) steps.push_back(moves);
    return json_text({{"step", index_}, {"moves", std::move(steps)}});
}

void LessonProgress::resume(std::string_view saved) {
    const auto json = parse_json("", saved);
    if (!json) return;
    JsonProblems passed_over;
    const JsonField root(&*json, "", passed_over);
    const std::vector<JsonField> steps = root["moves"].items();
    for (std::size_t index = 0; index < std::min(steps.size(), attempts_.size()); ++index) {
        for (const JsonField& field : steps[index].items()) {
            std::string move;
            field.read(move);
            if (attempts_[index]) make_move(index, move);
        }
    }
    handle(GoToStep{static_cast<std::size_t>(root["step"].integer(0, std::ssize(attempts_) - 1).value_or(0))});
}

std::string LessonProgress::score() const {
    int made = 0;
    int right = 0;
    for (const auto& each : attempts_) {
        made += each && each->prediction() ? 1 : 0;
        right += each && each->is_right() ? 1 : 0;
    }
    return made == 0 ? "" : text_of("You got {} of {} right.", right, count_of(made, "prediction"));
}

void LessonProgress::handle(const SubmitAnswer& command) { change_attempt(offer_move + command.typed); }

void LessonProgress::handle(GiveUp /*command*/) { change_attempt({give_up_move}); }

void LessonProgress::handle(PresentNext /*command*/) {
    if (!hides_answer()) return handle(GoToStep{index_ + 1});
    if (std::exchange(question_shown_, true)) change_attempt({reveal_move});
}

void LessonProgress::handle(PresentPrevious /*command*/) {
    if (attempt() && attempt()->phase() != Attempt::Phase::Predicting) return change_attempt({cover_move});
    if (!std::exchange(question_shown_, false) && index_ > 0) handle(GoToStep{index_ - 1});
}

}  // namespace tickscope
