#include "kinds/weapon/shot.h"
#include <cmath>
#include "kinds/projectile/projectile_kind.h"
#include "kinds/weapon/reload.h"

namespace tickscope {

std::optional<Shot> Shot::launch(const Calc& calc, const Aim& aim) {
    if (!is_in_range(calc, aim)) return std::nullopt;
    Shot shot{.z = aim.height, .wait = *aim.projectile.anim_rate};
    if (*aim.projectile.inviso) {
        shot.x = aim.distance;
        shot.z = 0;
    } else if (aim.projectile.falls()) {
        const std::optional<Velocity> launched = launch_velocity(calc, aim);
        if (!launched) return std::nullopt;
        shot.velocity = *launched;
    }
    shot.strength = shot_strength(silently, aim.mod, aim.weapon, aim.setup);
    return shot;
}

void Shot::animate(const ProjectileType& type) {
    if (!type.animates()) return;
    wait = u8(wait - 1);
    if (wait != 0) return;
    wait = *type.anim_rate;
    picture = u8(picture + 1);
    if (picture > *type.anim_high) picture = *type.anim_low;
}

bool Shot::move(const Calc& calc, const Aim& aim, Tick clock) {
    turns = add32(turns, 1);
    if (*aim.projectile.inviso) {
        calc.decide("It hits at once")
            .because("An invisible projectile is put on the target.")
            .from(aim.projectile.inviso);
        return true;
    }
    if (aim.projectile.homes() ? home(aim, clock) : fall(calc, aim)) return true;
    if (*aim.projectile.degenerates && strength > 5) --strength;
    return false;
}

bool Shot::home(const Aim& aim, Tick clock) {
    constexpr int least_top_speed_to_accelerate = 40;
    double share = 0;
    bool arrives = false;
    if (const auto given = aim.setup[flight_turns_field]) {
        share = static_cast<double>(turns) / *given;
        arrives = turns >= *given;
    } else {
        const auto top = std::clamp<std::int64_t>(std::int64_t{*aim.weapon.speed} * 256 / 100, 1, 255);
        const int slow_gain = clock % 2 == 0 ? 1 : 0;
        const std::int64_t gain = top < least_top_speed_to_accelerate ? slow_gain : *aim.projectile.acceleration;
        speed = s32(std::clamp<std::int64_t>(speed + gain, 1, top));
        travelled += speed;
        share = static_cast<double>(travelled) / aim.line();
        arrives = aim.line() - static_cast<double>(travelled) <= speed / 2.0;
    }
    x = arrives ? aim.distance : truncate32(aim.distance * share);
    z = arrives ? 0 : truncate32(aim.height * (1 - share));
    return arrives;
}

bool Shot::fall(const Calc& calc, const Aim& aim) {
    velocity.z -= aim.gravity();
    x = truncate32(x + velocity.x);
    if (z + velocity.z >= 0) {
        z = truncate32(z + velocity.z);
        return false;
    }
    z = 0;
    const std::int64_t miss = std::abs(std::int64_t{x} - aim.distance);
    const std::int64_t third = miss / 3;
    const double allowed =
        std::max(128.0, 2 * *aim.projectile.elasticity * std::sqrt(velocity.x * velocity.x + velocity.z * velocity.z));
    const bool hits = static_cast<double>(third) <= allowed;
    calc.decide("It lands {} leptons out, which {}", x, hits ? "counts as a hit" : "is a miss")
        .because("The blast is moved onto the target if a third of the miss, {}, is at most {:.0f}.", third,
                 std::floor(allowed))
        .from(aim.projectile.elasticity, aim.mod.globals.gravity);
    if (hits) x = aim.distance;
    return true;
}

ArtFrame Shot::shape(const Aim& aim) const {
    ArtFrame frame = 0;
    if (aim.projectile.animates()) {
        frame = picture;
    } else if (*aim.projectile.rotates) {
        frame = (rotating_pictures + 28 - (aim.setup[shot_direction_field] + 4) / 8) % rotating_pictures;
    }
    return frame < aim.projectile.file.frames ? frame : nothing_drawn;
}

Coord Shot::offset(const Setup& setup) const { return offset_toward(setup[shot_direction_field], x) + Coord{0, 0, z}; }

int turns_in_barrel(const Aim& aim) {
    return aim.setup[barrel_field] && !*aim.projectile.inviso && !*aim.weapon.laser ? 2 : 0;
}

std::optional<FollowedShot> follow_shot(const Calc& calc, const Aim& aim) {
    constexpr int most_turns = 20000;
    const std::optional<Shot> launched = Shot::launch(calc, aim);
    if (!launched) return std::nullopt;
    FollowedShot followed{*launched, launched->z};
    while (!followed.detonates && followed.shot.turns < most_turns) {
        const Tick clock = Tick{aim.setup[clock_field]} + std::max(followed.shot.turns - turns_in_barrel(aim), 0);
        followed.detonates = followed.shot.move(calc, aim, clock);
        followed.highest = std::max(followed.highest, followed.shot.z);
    }
    return followed;
}

}  // namespace tickscope
