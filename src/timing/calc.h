// The explanation is the computation. Every formula runs through a Calc: playback passes a silent one,
// and an explanation reruns the same function with one that records.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/format.h"
#include "model/keys/setting.h"

namespace tickscope {

enum class Unit { None, GameFrames, ArtFrames, Stages, Passes, Leptons, LeptonsPerFrame, Seconds };

// What a step of one game frame is about, so that a replay can pick out the part it is asked for.
enum class Topic { Progress, Delay, Attachment, AttachmentProgress };

struct Step {
    enum class Kind {
        Formula,
        Decision,
        Manual,  // The manual's simpler arithmetic or wording, shown beside what the game does.
        Halt,
    };

    Kind kind = Kind::Formula;
    Topic topic = Topic::Progress;
    std::string title;
    std::string formula;  // In the keys' names.
    std::string numbers;  // The same, with the numbers put in.
    std::string reason;
    std::optional<double> value;
    Unit unit = Unit::None;
    std::vector<Citation> inputs;
    bool unconfirmed = false;
    bool differs = false;     // For a Manual step: the game gets something else.
    std::optional<int> slot;  // For the topics of an attachment.
};

// Fills in one step. Every call does nothing when the Calc is silent.
class StepWriter {
public:
    explicit StepWriter(std::vector<Step>* steps) : steps_(steps), index_(steps ? steps->size() - 1 : 0) {}

    StepWriter& formula(std::string_view text) {
        if (steps_) step().formula = text;
        return *this;
    }

    template <class... Args>
    StepWriter& numbers(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
        if (steps_) step().numbers = text_of(pattern, arguments...);
        return *this;
    }

    template <class... Args>
    StepWriter& because(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
        if (steps_) step().reason = text_of(pattern, arguments...);
        return *this;
    }

    template <class... Settings>
    StepWriter& from(const Settings&... settings) {
        if (steps_) (add_input(cite(settings)), ...);
        return *this;
    }

    StepWriter& from_field(const SequenceSetting& sequence, SequencePart part) {
        if (steps_) add_input(cite(sequence[part], part));
        return *this;
    }

    StepWriter& from_citation(const Citation& input) {
        if (steps_) add_input(input);
        return *this;
    }

    StepWriter& unconfirmed(bool is = true) {
        if (steps_) step().unconfirmed = is;
        return *this;
    }

    StepWriter& differs(bool does = true) {
        if (steps_) step().differs = does;
        return *this;
    }

    template <class T>
    T gives(T value, Unit unit = Unit::None) {
        if (steps_) {
            step().value = static_cast<double>(value);
            step().unit = unit;
        }
        return value;
    }

private:
    Step& step() { return (*steps_)[index_]; }
    void add_input(Citation input);

    std::vector<Step>* steps_;
    std::size_t index_;
};

class Calc {
public:
    Calc() = default;
    explicit Calc(std::vector<Step>& steps) : steps_(&steps) {}

    bool recording() const { return steps_ != nullptr; }

    // The same recorder, for steps on another topic. An attachment's delay is still about the attachment.
    Calc about(Topic topic, std::optional<int> slot = std::nullopt) const {
        if (slot_ && topic == Topic::Delay) return *this;
        Calc other = *this;
        other.topic_ = topic;
        other.slot_ = slot;
        return other;
    }

    template <class... Args>
    StepWriter step(fmt::format_string<const Args&...> title, const Args&... arguments) const {
        return begin(Step::Kind::Formula, title, arguments...);
    }

    template <class... Args>
    StepWriter decide(fmt::format_string<const Args&...> outcome, const Args&... arguments) const {
        return begin(Step::Kind::Decision, outcome, arguments...);
    }

    template <class... Args>
    StepWriter manual(fmt::format_string<const Args&...> title, const Args&... arguments) const {
        return begin(Step::Kind::Manual, title, arguments...);
    }

    template <class... Args>
    StepWriter halt(fmt::format_string<const Args&...> title, const Args&... arguments) const {
        return begin(Step::Kind::Halt, title, arguments...);
    }

private:
    template <class... Args>
    StepWriter begin(Step::Kind kind, fmt::format_string<const Args&...> title, const Args&... arguments) const {
        if (steps_) add_step(kind, text_of(title, arguments...));
        return StepWriter(steps_);
    }
    void add_step(Step::Kind kind, std::string title) const;

    std::vector<Step>* steps_ = nullptr;
    Topic topic_ = Topic::Progress;
    std::optional<int> slot_;
};

inline constexpr Calc silently{};

}  // namespace tickscope
