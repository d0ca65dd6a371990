// What a lesson's question asks of a scenario, and the answer that playing it gives. A lesson never holds an answer.
#pragma once

#include "explain/calculation.h"
#include "play/trace.h"
#include "scenario/scenario.h"

namespace tickscope {

enum class Ask { Result, Seconds, Trace, Stops };
inline constexpr Names<Ask, 4> ask_names{"result", "seconds", "trace", "stops"};

struct Question {
    std::string text;
    Ask ask = Ask::Result;
    std::string of;  // A calculation's id, or for Ask::Trace a column's name. Ask::Stops may do without.
    Tick frame = 0;  // For Ask::Trace.
};

// A number, or a word such as "yes" or "idle".
using Value = std::variant<double, std::string>;

struct Answer {
    struct Line {
        Step step;
        std::optional<Value> gives;
    };

    ModPointer mod;                    // The steps cite it.
    std::vector<Line> working;         // Its last line gives the answer.
    std::vector<std::string> choices;  // For a word, if only a few are possible.

    const Value& value() const { return *working.back().gives; }
    Unit unit() const { return working.back().step.unit; }
    bool is_unconfirmed() const;
    // "0.2 s", "idle".
    std::string text() const;
};

// Fails, with a message about the question, if the scenario gives it no definite answer.
Result<Answer> answer_to(const Question& question, const Scenario& scenario, const ModPointer& mod, TypeId subject);

struct PossibleQuestion {
    Question question;   // Its text is a plain wording, for a teacher to improve.
    std::string result;  // What it asks for.
    std::string answer;
};

// All that has a definite answer. Those about one game frame are about `frame`.
std::vector<PossibleQuestion> possible_questions(const Scenario& scenario, const ModPointer& mod, TypeId subject,
                                                 Tick frame);

std::string text_in(const Value& value, Unit unit);

}  // namespace tickscope
