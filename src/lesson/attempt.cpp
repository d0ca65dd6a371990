#include "lesson/attempt.h"

#include "lesson/prediction.h"

namespace tickscope {

Attempt::Phase Attempt::phase() const {
    if (shown_ == answer_->working.size()) return Phase::Answered;
    if (retracing_) return Phase::Retracing;
    return shown_ == 0 ? Phase::Predicting : Phase::Revealing;
}

bool Attempt::is_right() const { return prediction_ && agrees(*prediction_, answer_->value()); }

void Attempt::end_with(Slip slip) {
    slip_ = std::move(slip);
    shown_ = answer_->working.size();
}

// Stops at the next number to ask for. One that is only stated, such as a random draw, cannot be worked out.
void Attempt::go_on_from(std::size_t line) {
    const auto& working = answer_->working;
    const auto is_asked = [&](const Answer::Line& each) {
        const bool is_worked = !each.step.formula.empty() || !each.step.numbers.empty() || &each == &working.back();
        return is_worked && each.gives && std::holds_alternative<double>(*each.gives);
    };
    while (line < working.size() && !is_asked(working[line])) ++line;
    shown_ = line;
    retracing_ = true;
}

Result<void> Attempt::offer(std::string_view typed) {
    const auto& working = answer_->working;
    if (phase() == Phase::Answered) return {};
    const Answer::Line& asked = retracing_ ? working[shown_] : working.back();
    auto value = read_prediction(typed, *asked.gives, asked.step.unit);
    if (!value) return std::unexpected(value.error());
    if (!retracing_) {
        prediction_ = std::move(*value);
        go_on_from(is_right() ? working.size() : shown_);
    } else if (agrees(*value, *asked.gives)) {
        has_reworked_ = true;
        go_on_from(shown_ + 1);
    } else {
        end_with({shown_, std::move(*value)});
    }
    return {};
}

void Attempt::give_up() {
    if (phase() == Phase::Retracing) end_with({shown_});
}

void Attempt::reveal_line() {
    if (phase() == Phase::Answered) return;
    ++shown_;
    // Without the learner's own values there is no telling where it went astray.
    retracing_ = false;
}

void Attempt::cover_line() { shown_ == 0 || prediction_ ? void(*this = Attempt(*answer_)) : void(--shown_); }

std::string Attempt::verdict() const {
    const std::string answer = answer_->text();
    if (!prediction_) return phase() == Phase::Answered ? text_of("The answer is {}.", answer) : "";
    if (is_right()) return text_of("Right: {}.", answer);
    const std::string predicted = text_in(*prediction_, answer_->unit());
    if (phase() != Phase::Answered)
        return text_of("Not {}. Go through it step by step, to find where it went astray.", predicted);
    const std::string outcome = text_of("Not {}: the answer is {}.", predicted, answer);
    if (!slip_) return outcome + (has_reworked_ && retracing_ ? " This time you got each step right." : "");
    return text_of("{} {} step {} of the working.", outcome, slip_->got ? "It went astray at" : "You stopped at",
                   slip_->line + 1);
}

}  // namespace tickscope
