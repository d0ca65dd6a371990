#include "studio/classroom.h"

#include "app/scenario/scenario_json.h"

namespace tickscope {

Classroom::Classroom(Lesson lesson, std::string source, const Diagnostics& warnings)
    : lesson_(std::move(lesson)), source_(std::move(source)) {
    start_again();
    for (const Diagnostic& warning : warnings) studio_.tell(warning);
}

void Classroom::start_again() {
    attempts_.clear();
    for (const LessonStep& each : lesson_.steps) attempts_.emplace_back(each.answer);
    go_to(0);
}

void Classroom::go_to(std::size_t index) {
    if (index >= lesson_.steps.size()) return;
    index_ = index;
    question_shown_ = attempt() && attempt()->phase() != Attempt::Phase::Predicting;
    complaint_.clear();
    studio_.open_scenario(step().title, json_text(scenario_json(step().scenario)));
    studio_.dismiss_messages();
    set_stage();
}

void Classroom::set_stage() {
    if (hides_answer()) return studio_.pause_at(0);
    if (step().question && step().question->ask == Ask::Trace) return studio_.pause_at(step().question->frame);
    step().scenario.frame > 0 ? studio_.pause_at(step().scenario.frame) : studio_.set_playing(true);
}

void Classroom::change_attempt(const std::function<void(Attempt&)>& change) {
    if (!attempt()) return;
    const bool was_hidden = hides_answer();
    complaint_.clear();
    question_shown_ = true;
    change(*attempts_[index_]);
    if (hides_answer() != was_hidden) set_stage();
}

void Classroom::offer(std::string_view typed) {
    change_attempt([&](Attempt& attempt) {
        if (const auto taken = attempt.offer(typed); !taken) complaint_ = taken.error().message;
    });
}

void Classroom::give_up() { change_attempt(&Attempt::give_up); }

void Classroom::advance() {
    if (!hides_answer()) return go_to(index_ + 1);
    if (std::exchange(question_shown_, true)) change_attempt(&Attempt::reveal_line);
}

void Classroom::retreat() {
    if (attempt() && attempt()->phase() != Attempt::Phase::Predicting) return change_attempt(&Attempt::cover_line);
    if (!std::exchange(question_shown_, false) && index_ > 0) go_to(index_ - 1);
}

}  // namespace tickscope
