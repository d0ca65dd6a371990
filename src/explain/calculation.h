// A worded derivation: numbered steps, and what they come to in game frames and seconds.
#pragma once

#include "timing/calc.h"
#include "timing/frame_rate.h"

namespace tickscope {

// Its steps cite the mod's files, so it must not outlive the mod.
struct Calculation {
    std::string id;  // Stable: programs select by it.
    std::string title;
    std::vector<Step> steps;
    std::optional<double> result;  // Empty if the game stops, or if the answer is not a number.
    Unit unit = Unit::None;
    std::optional<double> seconds;
    bool halts = false;
    std::string summary;
    std::string caveat;  // What the result assumes.
    // It works only on defaults, for something that the type does not use. Text and the page fold it away.
    bool is_aside = false;

    std::string summary_and_caveat() const { return caveat.empty() ? summary : summary + " (" + caveat + ")"; }
};

using Calculations = std::vector<Calculation>;

// "game frames", "seconds". Empty for a plain number.
std::string_view unit_noun(Unit unit, bool plural = true);

// "10 game frames", "0.333 s".
std::string quantity_text(double value, Unit unit);

// Makes a number of game frames the result. `meaning` follows it in the summary, as in "for each picture".
void set_frames(Calculation& calculation, Tick frames, std::string_view meaning, const FrameRate& rate);

// "8 × 5 / (3 + 1) = 10 game frames", or as much of it as the step has.
std::string working_text(const Step& step);

// What marks a step out: that it is the manual's version, or unconfirmed. Empty for most.
std::string label_of(const Step& step);

// The whole step as one sentence or two, without its inputs.
std::string step_text(const Step& step);

// "AnimIdle delay = 3".
std::string input_text(const Citation& input);

}  // namespace tickscope
