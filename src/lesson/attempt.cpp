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

// Stops at the next number to ask for. The last line needs no asking: the prediction is what they got there.
void Attempt::go_on_from(std::size_t line) {
    const auto& working = answer_->working;
    while (line + 1 < working.size() && !(working[line].gives && working[line].gives->index() == 0)) ++line;
    shown_ = line;
    retracing_ = true;
    if (line + 1 == working.size()) end_with({line, prediction_});
}

Result<void> Attempt::offer(std::string_view typed) {
    const auto& working = answer_->working;
    if (phase() == Phase::Answered) return {};
    const Answer::Line& asked = retracing_ ? working[shown_] : working.back();
    auto value = read_prediction(typed, *asked.gives, asked.step.unit);
    if (!value) return std::unexpected(value.error());
    if (retracing_) {
        agrees(*value, *asked.gives) ? go_on_from(shown_ + 1) : end_with({shown_, std::move(*value)});
        return {};
    }

    prediction_ = std::move(*value);
    if (is_right()) {
        shown_ = working.size();
        return {};
    }
    // A prediction that an earlier line gives has stopped short of the line that changes it.
    std::size_t next = working.size() - 1;
    for (std::size_t line = next; line-- > 0;) {
        if (!working[line].gives) continue;
        if (agrees(*prediction_, *working[line].gives)) {
            end_with({next, prediction_, true});
            return {};
        }
        next = line;
    }
    go_on_from(shown_);
    return {};
}

void Attempt::give_up() {
    if (phase() == Phase::Retracing) end_with({shown_});
}

void Attempt::reveal_line() {
    if (phase() != Phase::Answered) ++shown_;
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
    if (!slip_) return text_of("Not {}: the answer is {}.", predicted, answer);
    return text_of("Not {}: the answer is {}. {} step {} of the working.", predicted, answer,
                   !slip_->got            ? "You stopped at"
                   : slip_->stopped_short ? "Your prediction holds until"
                                          : "It went astray at",
                   slip_->line + 1);
}

}  // namespace tickscope
