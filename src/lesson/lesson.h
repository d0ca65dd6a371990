// A lesson: steps of a short text, a scenario and a question (docs/teaching.md). Whatever version 1 could say must go
// on being read.
#pragma once

#include "lesson/answer.h"
#include "scenario/json.h"

namespace tickscope {

inline constexpr int lesson_version = 1;

// Always plain text.
struct Paragraph {
    std::string text;
    bool is_fixed_width = false;  // For formulas, tables and INI lines.
};

struct LessonStep {
    std::string title;
    std::vector<Paragraph> text;
    Scenario scenario;
    std::optional<Question> question;
    std::optional<Answer> answer;    // There is one for every question.
    std::vector<std::string> given;  // What the answer rests on: INI lines, the speed, events.
    std::vector<Paragraph> after;    // Shown with the answer.
};

struct Lesson {
    std::string title, about;
    std::vector<LessonStep> steps;  // At least one.
};

// What a step with this scenario could ask.
Result<std::vector<PossibleQuestion>> questions_for(const Json& step_scenario, Tick frame);

// Plays every step, so that whatever is wrong with a lesson shows before the class does.
Result<Lesson> read_lesson(const Json& json, std::string_view file, Diagnostics& warnings);

}  // namespace tickscope
