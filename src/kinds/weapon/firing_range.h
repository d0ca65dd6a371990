// One weapon firing again and again at a fixed point on flat, empty ground (docs/engine/weapons.md, section 5).
// That a projectile moves in the game frame of its shot is UNCONFIRMED.
#pragma once

#include "kinds/weapon/firer.h"
#include "kinds/weapon/shot.h"

namespace tickscope {

struct FiringRange {
    int weapon = 0;
    Firer firer;
    Random random;  // For what is only seen, so that it leaves the reloads alone.
    Tick now = 0;
    Tick looks_in = 1;
    std::vector<Shot> flying;  // Oldest first.
    std::int64_t trailers = 0, damage = 0;
    std::uint64_t explosions_picked = 0;
    Leptons blast_x = -1;
    Tick blast_in = 0;
    std::string_view muzzle, explosion;  // Those created in this game frame. They point into the mod.

    OrHalt<Fate> step(const Calc& calc, const Turn& turn);

    bool operator==(const FiringRange&) const = default;

private:
    OrHalt<void> look(const Calc& calc, const Turn& turn, const Aim& aim);
    OrHalt<Fate> take_turn(const Calc& calc, const Turn& turn, const Aim& aim, Shot& shot);
    OrHalt<void> detonate(const Calc& calc, const Turn& turn, const Aim& aim, const Shot& shot);
};

}  // namespace tickscope
