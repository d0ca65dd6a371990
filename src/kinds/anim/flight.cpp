#include "kinds/anim/flight.h"

namespace tickscope {
namespace {

// The rules' Gravity is not used.
constexpr double pull = 1.4;
constexpr float launch_height = 10;

double roll(Random& random, double width) { return random.between(0, std::abs(std::int64_t{truncate32(width)}) - 1); }

Vector rolled_velocity(const Throw& thrown, Random& random) {
    const ThrownType& type = thrown.type;
    const double most = *type.max_xy_velocity;
    Vector velocity{single(roll(random, 2 * most) - most), single(roll(random, 2 * most) - most),
                    single(*type.min_z_velocity)};
    if (!*type.meteor) {
        velocity.z = single(*type.min_z_velocity + roll(random, thrown.max_z_velocity - *type.min_z_velocity + 1));
    } else if (velocity.x + velocity.y < 0) {
        velocity = {-velocity.x, -velocity.y, velocity.z};
    }
    return velocity;
}

}  // namespace

bool roll_divides_by_zero(double width) { return truncate32(width) == 0; }

OrHalt<Launch> launch(const Calc& calc, const Throw& thrown, Random& random) {
    const ThrownType& type = thrown.type;
    if (roll_divides_by_zero(2 * *type.max_xy_velocity)) {
        return stop(calc, HaltKind::DivideByZero,
                    text_of("Launching {} divides by 2 × MaxXYVel, fraction dropped, which is 0.", type.id),
                    type.max_xy_velocity);
    }
    if (!*type.meteor && roll_divides_by_zero(thrown.max_z_velocity - *type.min_z_velocity + 1)) {
        return stop(calc, HaltKind::DivideByZero,
                    text_of("Launching {} divides by MaxZVel ({}) − MinZVel + 1, fraction dropped, which is 0.",
                            type.id, thrown.max_z_velocity),
                    type.min_z_velocity);
    }
    const Coord from = thrown.from;
    Launch result{{from.x, from.y, 0}, {{0, 0, single(from.z) + launch_height}, rolled_velocity(thrown, random)}};
    Vector& velocity = result.flight.velocity;
    if (const auto& pinned = thrown.pinned_velocity)
        velocity = {single((*pinned)[0]), single((*pinned)[1]), single((*pinned)[2])};
    const char* by_keys = *type.meteor ? "MinZVel" : "MinZVel + a random whole number below MaxZVel − MinZVel + 1";
    calc.step("Launch speed upward")
        .formula(thrown.pinned_velocity ? "as the scenario pins it" : by_keys)
        .because("Sideways it leaves at {} and {}, each within MaxXYVel either way.", velocity.x, velocity.y)
        .from(type.min_z_velocity, type.max_xy_velocity)
        .gives(velocity.z, Unit::LeptonsPerFrame);
    if (*type.meteor) {
        result.meteor_frames = sub32(thrown.meteor_frames, random.between(0, 19));
        calc.step("Moves back from its point of creation")
            .formula("its full flight, less a random 0 to 19")
            .numbers("{} − {}", thrown.meteor_frames, sub32(thrown.meteor_frames, result.meteor_frames))
            .because("A meteor starts there, on whole leptons, and flies in a straight line.")
            .from(type.meteor)
            .gives(result.meteor_frames);
        const auto back = [&](Leptons place, float speed) {
            return std::trunc(place - double{speed} * result.meteor_frames);
        };
        result.flight.position = {single(back(from.x, velocity.x) - from.x), single(back(from.y, velocity.y) - from.y),
                                  single(back(from.z, velocity.z))};
    }
    return result;
}

Flight::Outcome Flight::move(const ThrownType& type) {
    velocity.z = single(velocity.z - pull);
    position = {position.x + velocity.x, position.y + velocity.y, position.z + velocity.z};
    const bool impact = position.z < 0;
    if (impact) {
        if (position.z > -100) position.z = 0;
        const double kept = *type.elasticity;
        velocity = {single(velocity.x * kept), single(velocity.y * kept), single(-velocity.z * kept)};
    }
    const auto square = [](double x) { return std::trunc(x) * std::trunc(x); };
    const bool settled =
        square(velocity.x) + square(velocity.y) + square(pull * std::trunc(position.z) + velocity.z) < 9;
    if (*type.meteor) velocity.z = single(velocity.z + pull);
    if (settled) return Outcome::Settled;
    return impact ? Outcome::Impact : Outcome::Flying;
}

}  // namespace tickscope
