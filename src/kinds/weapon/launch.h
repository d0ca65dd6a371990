// Whether a weapon reaches its target, and how its projectile leaves (docs/engine/weapons.md, section 4).
#pragma once

#include "kinds/weapon/weapon_script.h"
#include "kinds/weapon/weapon_type.h"

namespace tickscope {

// What a weapon that does not arc loses of its Range.
inline constexpr Leptons range_margin = 85;

Leptons target_distance(const WeaponType& weapon, const Setup& setup);
// Along the ground.
Coord offset_toward(int direction, Leptons distance);
int direction_of(Coord offset);

// One weapon aimed at the scenario's target.
struct Aim {
    Aim(const Mod& whole, const WeaponType& fired, const ProjectileType& shot, const Setup& given);

    const Mod& mod;
    const WeaponType& weapon;
    const ProjectileType& projectile;
    const Setup& setup;
    Leptons distance, height;

    double gravity() const { return *mod.globals.gravity * (*projectile.floater ? 0.5 : 1); }
    // From the muzzle straight to the target.
    double line() const;
};

// V on the engine page.
int launch_speed(const Calc& calc, const Aim& aim);
bool is_in_range(const Calc& calc, const Aim& aim);

struct Velocity {
    double x = 0, z = 0;
    bool operator==(const Velocity&) const = default;
};

// For a projectile that falls. Empty if no arc ends on the target, and then there is no shot.
std::optional<Velocity> launch_velocity(const Calc& calc, const Aim& aim);

}  // namespace tickscope
