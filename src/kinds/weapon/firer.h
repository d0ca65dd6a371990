// What anything that fires keeps about its weapon: its place in a burst, its reload, and the effect that holds it
// (docs/engine/weapons.md, section 2).
#pragma once

#include "kinds/weapon/reload.h"
#include "sim/actor.h"

namespace tickscope {

struct Firer {
    Random random;
    std::int64_t shots = 0;
    Tick shot_in = 0;  // The latest.
    int burst_position = 0;
    Tick reloaded_in = 0;
    Tick held_until = 0;            // Where the scenario gives the effect's life.
    std::vector<AnyActor> systems;  // Those of the latest shot that are still running.
    bool systems_hold = false;
    std::optional<Tick> burst_forgotten_in;
    std::uint64_t extras_drawn = 0, gaps_drawn = 0;

    bool is_held(Tick now) const { return now < held_until || (systems_hold && !systems.empty()); }
    bool is_ready(Tick now) const { return now >= reloaded_in && !is_held(now); }

    // Starts the reload, and any particle systems.
    OrHalt<void> shoot(const Calc& calc, const Turn& turn, const WeaponType& weapon, int direction);
    // Once in every game frame, after the firer has acted.
    OrHalt<void> finish_frame(const Turn& turn, bool has_target = true);
    void lose_target(const Turn& turn, const WeaponType* weapon);
    // Says why it is not ready.
    void explain_wait(const Calc& calc, Tick now) const;

    std::size_t live_objects() const;
    bool operator==(const Firer&) const = default;
};

// How long a shot's effect holds its weapon.
struct Hold {
    Tick frames = 0;
    bool ends = true;
    std::optional<Halt> halt;
};

// As the scenario gives it, or else by playing the first shot's systems.
Hold hold_of(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Script& script);

}  // namespace tickscope
