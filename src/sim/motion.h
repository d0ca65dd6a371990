// Something in a subject that can be timed, by playing it alone, and the values that would time it otherwise.
#pragma once

#include <functional>

#include "model/keys/key_change.h"
#include "sim/world.h"

namespace tickscope {

class Simulation;  // sim/simulation.h

struct Cycle {
    Ticks delay = 0;             // For each picture or state, after any rescale.
    Ticks first_delay = 0;       // It differs only in the first cycle of a placed structure's idle sequence.
    std::optional<Tick> frames;  // Empty if it stands still, or outlasts `most_frames`.
    std::optional<Leptons> reach;

    // The subject is removed before the cycle is complete, so that `frames` is never seen.
    struct CutShort {
        Tick after = 0;          // Game frames.
        std::string_view cause;  // "it lands".
    };
    std::optional<CutShort> cut_short;

    // For a weapon, whose reload is partly random: the mean that `frames` is rounded from, and the damage in that time.
    std::optional<double> mean_frames;
    double damage = 0;

    // It must have frames.
    double length() const { return mean_frames.value_or(static_cast<double>(*frames)); }
};

// The values to try for one way of changing the keys.
struct ValueRange {
    int count = 0;
    std::function<KeyChanges(int)> changes;  // For a position from 1 to `count`.
    bool rises = true;                       // A later position never gives less, so it can be searched by halving.
};

// It points into the mod that it was made for.
struct Motion {
    std::string_view name;  // "idle", "buildup", "reach": how the command line asks for it.
    std::string label;      // "one cycle of the idle sequence", "one pass of GAPOWR_A (ActiveAnim)".
    TypeId type;            // Whose keys time it: the subject, an attached animation or a held particle.
    const Setting<bool>* normalized = nullptr;  // Null where the key has no bearing.

    bool is_distance = false;  // It is measured in leptons, and not in time.
    bool is_offered = true;    // If not, it is timed only when asked for by name.
    bool stands_still = false;
    bool leads_all_speeds = false;  // It is the one to compare game speeds by, though it is not the first.
    int shots = 0;                  // In one cycle of a weapon.
    std::string_view firer;         // The ID of the unit that fires them, if it is a particular one.
    std::string_view solving_note;  // What to know before applying a solution.
    std::string_view speeds_note;   // What to know when comparing game speeds.

    // Adapts a script that has no events.
    std::function<void(Script&)> prepare;
    // The simulation is from motion_alone, and may have another mod.
    std::function<OrHalt<Cycle>(const Simulation&, Tick most_frames)> time;
    // Those that change less come first. Fails, saying why, if no value would do anything.
    std::function<Result<std::vector<ValueRange>>()> values_to_try;
};

// Those that are offered.
std::vector<Motion> motions_of(const Mod& mod, TypeId subject);

// The motion's type as a subject of its own.
Simulation motion_alone(const Simulation& simulation, const Motion& motion);

// The cycle, unless the world has halted.
OrHalt<Cycle> cycle_unless_halted(const World& world, const Cycle& cycle);

}  // namespace tickscope
