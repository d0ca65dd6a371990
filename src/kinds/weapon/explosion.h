// Which muzzle flash and which explosion a shot plays (docs/engine/weapons.md, sections 4 and 6).
#pragma once

#include "kinds/weapon/launch.h"
#include "timing/halt.h"

namespace tickscope {

inline constexpr int explosion_band = 25;
inline constexpr int splash_band = 35;

// Null for an empty list.
const Link* muzzle_flash(const Calc& calc, const WeaponType& weapon, int direction);

// Whether a blast of that strength makes a random draw.
bool picks_at_random(const Aim& aim, int strength);
// Null if there is none. `pick` is that draw.
OrHalt<const Link*> explosion_for(const Calc& calc, const Aim& aim, int strength, int pick);

// The stop for a weapon that names no projectile.
std::unexpected<Halt> stop_without_projectile(const Calc& calc, const WeaponType& weapon);

}  // namespace tickscope
