#include "analysis/diff/trials.h"

#include <algorithm>

#include "base/compass.h"
#include "sim/controls.h"
#include "sim/playback.h"

namespace tickscope {
namespace {

constexpr int most_controls_tried = 80;

// Uses the control whose turn it is, and leaves the others alone.
class OneControlUsed final : public Controls {
public:
    OneControlUsed(const Script& before, Tick frame, int turn) : trial{{}, before}, frame_(frame), turn_(turn) {}

    Trial trial;
    bool changed_setup = false;
    std::int64_t scale = 0;

    bool found_its_turn() const { return turn_ < 0; }

    bool button(const Button& button) override { return !button.disabled && take_turn(button.label); }

    std::optional<int> number(const Number& number) override {
        constexpr int widest_real_range = 100000;
        const std::int64_t whole = number.most <= widest_real_range ? number.most : number.value;
        scale += whole;
        for (const int percent : {35, 70}) {
            if (take_turn(text_of("{} at {}%", number.name, percent)))
                return static_cast<int>(std::max<std::int64_t>(whole * percent / 100, number.least));
        }
        return std::nullopt;
    }

    std::optional<int> choice(std::string_view name, std::span<const std::string_view> options, int current) override {
        return picker(name, options, current);
    }

    std::optional<int> picker(std::string_view /*name*/, std::span<const std::string_view> options,
                              int current) override {
        // Of a long list, such as the directions, a few stand for all.
        const int stride = options.size() > 4 ? 3 : 1;
        for (int index = 0; index < std::ssize(options); index += stride) {
            if (index != current && take_turn(options[index])) return index;
        }
        return std::nullopt;
    }

    void menu(const Menu& menu, const std::function<std::vector<MenuItem>()>& items) override {
        if (menu.button.disabled || found_its_turn()) return;
        for (const MenuItem& item : items()) {
            if (take_turn(text_of("{}: {}", menu.button.label, item.label))) item.chosen();
        }
    }

    void seed() override {}

    void add_event(Event event) override {
        event.frame = frame_;
        trial.script.events.push_back(std::move(event));
    }

    Setup setup() const override { return trial.script.setup; }

    void set_setup(Setup setup, Then /*then*/) override {
        trial.script.setup = std::move(setup);
        changed_setup = true;
    }

private:
    bool take_turn(std::string_view label) {
        if (turn_-- != 0) return false;
        trial.label = label;
        return true;
    }

    Tick frame_;
    int turn_;
};

// These show what the game may never show.
bool is_only_for_looking(const Setup& setup) {
    return std::ranges::any_of(setup.entries(), [](const FieldValues::Entry& entry) {
        return entry.first->name == "repeat" || entry.first->name == "all_directions";
    });
}

}  // namespace

Trials trials_after(const Simulation& subject, const Trial& before, Tick frame) {
    Playback playback(subject.with(subject.subject(), before.script));
    const bool is_first = before.label.empty();
    if (!is_first) playback.seek(frame - 1);
    Trials trials;
    if (!playback.world().subject || playback.world().halt) return trials;
    for (int turn = 0; turn < most_controls_tried; ++turn) {
        OneControlUsed controls(before.script, frame, turn);
        subject.kind().add_controls(controls, playback);
        trials.scale = controls.scale;
        if (!controls.found_its_turn()) break;
        if (controls.changed_setup && (!is_first || is_only_for_looking(controls.trial.script.setup))) continue;
        if (!is_first) controls.trial.label = text_of("{}, {}", before.label, controls.trial.label);
        trials.all.push_back(std::move(controls.trial));
    }
    return trials;
}

std::vector<Trial> further_trials(const Kind& kind) {
    std::vector<Trial> all;
    const auto add = [&](const ScriptField& field, int value) {
        all.push_back({text_of("{} {}", field.name, value)});
        all.back().script.setup.set_value(field, value);
    };
    add(detail_field, 0);
    add(detail_field, 1);
    for (const ScriptField* field : kind.setup_fields()) {
        if (field->name != "direction") continue;
        for (int direction = 0; direction < direction_count; direction += compass_step) add(*field, direction);
    }
    return all;
}

}  // namespace tickscope
