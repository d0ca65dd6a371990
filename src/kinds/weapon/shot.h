// One projectile in the air (docs/engine/weapons.md, section 5). Its flight is worked out as if due east.
// A homing one's path is not modelled: it goes straight, and its time is an estimate.
#pragma once

#include "kinds/weapon/launch.h"

namespace tickscope {

struct Shot {
    std::int64_t serial = 0;
    int strength = 0;
    Leptons x = 0, z = 0;
    Velocity velocity;
    int turns = 0;
    ArtFrame picture = 0;
    int wait = 0;
    // While homing.
    int speed = 1;
    std::int64_t travelled = 0;

    // Empty if the weapon does not fire at that target.
    static std::optional<Shot> launch(const Calc& calc, const Aim& aim);

    void animate(const ProjectileType& type);
    // True once it detonates, at `x`.
    bool move(const Calc& calc, const Aim& aim, Tick clock);

    ArtFrame shape(const Aim& aim) const;
    // From the firer's feet.
    Coord offset(const Setup& setup) const;

    bool operator==(const Shot&) const = default;

private:
    bool home(const Aim& aim, Tick clock);
    bool fall(const Calc& calc, const Aim& aim);
};

// The turns that it takes at once as it is fired.
int turns_in_barrel(const Aim& aim);

// The first shot, followed until it detonates.
struct FollowedShot {
    Shot shot;
    Leptons highest = 0;
    bool detonates = false;
};
std::optional<FollowedShot> follow_shot(const Calc& calc, const Aim& aim);

}  // namespace tickscope
