// One learner's way through one question: predict, and if that was wrong, retrace the working to where it went astray.
// A line is blamed only for what the learner typed at that line: a prediction alone does not show where it came from.
#pragma once

#include "analysis/slips/slips.h"
#include "lesson/answer.h"

namespace tickscope {

class Attempt {
public:
    enum class Phase {
        Predicting,  // Nothing of the working shows.
        Retracing,   // The learner is asked what they got for the first line that is still hidden.
        Revealing,   // A presenter is uncovering the lines one at a time.
        Answered,
    };

    // The answer must outlive it.
    explicit Attempt(const Answer& answer) : answer_(&answer) {}

    Phase phase() const;
    std::size_t lines_shown() const { return shown_; }
    const std::optional<Value>& prediction() const { return prediction_; }
    bool is_right() const;
    // The line of the working that the learner first got wrong, and what they got there.
    struct Slip {
        std::size_t line = 0;
        std::optional<Value> got;  // Empty if they asked to be shown.
    };
    // Empty if every line that they worked again was right.
    const std::optional<Slip>& slip() const { return slip_; }
    // A sentence on how it has gone, for the learner. Empty before a prediction.
    std::string verdict() const;

    // A prediction, or while retracing a line's value. What cannot be read changes nothing.
    Result<void> offer(std::string_view typed);
    // While retracing: the learner does not know this line.
    void give_up();

    // For a presenter. Covering also takes back a prediction.
    void reveal_line();
    void cover_line();

private:
    void go_on_from(std::size_t line);
    void end_with(Slip slip);

    const Answer* answer_;
    std::optional<Value> prediction_;
    std::optional<Slip> slip_;
    std::size_t shown_ = 0;
    bool retracing_ = false;
    bool has_reworked_ = false;  // They got at least one line right on retracing.
};

}  // namespace tickscope
