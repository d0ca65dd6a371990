// The ways in which a type can be played: whatever its kind's controls offer, pressed one at a time.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

struct Trial {
    std::string label;  // In the controls' words: "Damage, Low power". Empty for the type left alone.
    Script script;
};

struct Trials {
    std::vector<Trial> all;
    // The amounts that events are measured against, such as full hit points, added up.
    std::int64_t scale = 0;
};

// `before` with one more control used, in game frame `frame`. Only from a plain start is the setup changed too.
Trials trials_after(const Simulation& subject, const Trial& before, Tick frame);

// Setups that matter and have no control: lower detail, and firing or facing every way.
std::vector<Trial> further_trials(const Kind& kind);

}  // namespace tickscope
