// A type's timings in brief, as a row of the table of the whole mod.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

struct TimedMotion {
    std::string label;
    std::string_view weapon_key;  // "Primary", for the firing of a weapon that the type carries.
    bool is_on_carrier = false;   // That firing is timed as this type fires it, and not for the weapon alone.
    bool is_buildup = false;
    bool is_assumed = false;  // The length of its file is.
    int shots = 0;
    Cycle cycle;  // Empty if the game stops.

    bool moves() const { return cycle.frames && (shots > 0 || *cycle.frames > cycle.delay); }
};

// Everything that takes time in it, the obvious thing first, and last the weapons that it carries.
std::vector<TimedMotion> timed_motions(const ModPointer& mod, TypeId type, GameSpeed speed);

struct TypeTimings {
    // Of the first thing in it that moves. A unit's or structure's own pictures come before its weapon.
    std::string what;
    std::optional<double> delay, length, seconds;
    bool is_assumed = false;

    std::optional<double> shots_per_second;

    // Of all its pictures that move, apart from a buildup. Both may hold, of different parts.
    std::string
        not_rescaled;  // The first whose delay is fixed in game frames, so that its pace follows the game speed.
    bool is_rescaled = false;  // One has a delay that is worked out from the game speed, to keep roughly one pace.

    bool follows_speed() const { return !not_rescaled.empty(); }
};

TypeTimings type_timings(const ModPointer& mod, TypeId type, GameSpeed speed, const Mode& mode);

}  // namespace tickscope
