#include "kinds/weapon/launch.h"
#include <cmath>
#include <numbers>

namespace tickscope {
namespace {

constexpr double radians_per_direction = 2 * std::numbers::pi / direction_count;
constexpr double radians_per_pitch = 2 * std::numbers::pi / 65534;
constexpr int level_pitch = 16383;
constexpr int usual_pitch = 16128;
constexpr Leptons highest_level_launch = 200;

// The game keeps an angle as a whole number.
int pitch_of(double angle) { return truncate32((std::numbers::pi / 2 - angle) / radians_per_pitch); }

// A(d, ±) on the engine page.
std::optional<double> arc_angle(const Aim& aim, double speed, double distance, double sign) {
    const double g = aim.gravity();
    const double h = aim.height;
    const double squared = speed * speed;
    const double e = squared * squared + 2 * squared * h * g - g * g * distance * distance;
    if (e < 0) return std::nullopt;
    if (speed == 0) return 0;
    const double level_squared = (squared + h * g + sign * std::sqrt(e)) / (2 * (h * h / (distance * distance) + 1));
    return std::acos(std::min(std::sqrt(std::max(level_squared, 0.0)) / speed, 1.0));
}

std::optional<int> launch_pitch(const Aim& aim, int speed) {
    const double distance = aim.distance;
    if (!*aim.projectile.arcing)
        return aim.height <= highest_level_launch ? usual_pitch : pitch_of(-std::atan((aim.height - 20) / distance));
    const auto angle = arc_angle(aim, speed, distance, *aim.weapon.lobber ? -1 : 1);
    if (!angle) return std::nullopt;
    const auto farther = *aim.weapon.lobber ? std::nullopt : arc_angle(aim, speed, distance + 1, 1);
    return pitch_of(farther && *farther < *angle ? -*angle : *angle);
}

}  // namespace

Leptons target_distance(const WeaponType& weapon, const Setup& setup) {
    return setup[distance_field].value_or(std::max(weapon.range_in_leptons(), range_margin + 1) - range_margin);
}

Coord offset_toward(int direction, Leptons distance) {
    const double angle = direction * radians_per_direction;
    return {truncate32(std::round(distance * std::sin(angle))), truncate32(std::round(-std::cos(angle) * distance)), 0};
}

int direction_of(Coord offset) {
    return u8(std::lround(std::atan2(offset.x, -static_cast<double>(offset.y)) / radians_per_direction));
}

Aim::Aim(const Mod& whole, const WeaponType& fired, const ProjectileType& shot, const Setup& given)
    : mod(whole),
      weapon(fired),
      projectile(shot),
      setup(given),
      distance(target_distance(fired, given)),
      height(given[height_field]) {}

double Aim::line() const {
    return std::sqrt(static_cast<double>(distance) * distance + static_cast<double>(height) * height);
}

int launch_speed(const Calc& calc, const Aim& aim) {
    const Leptons range = aim.weapon.range_in_leptons();
    const double gravity = *aim.weapon.launch_gravity * (*aim.projectile.floater ? 0.5 : 1);
    StepWriter step = calc.step("Greatest launch speed");
    step.formula("√(Range in leptons × Gravity × 1.2), fraction dropped")
        .numbers("√({} × {} × 1.2)", range, gravity)
        .because("Speed is not used.{}", *aim.weapon.launch_gravity == *aim.mod.globals.gravity
                                             ? ""
                                             : " A map's own Gravity comes too late to count here.")
        .from(aim.weapon.range, aim.weapon.launch_gravity);
    if (*aim.projectile.floater) step.from(aim.projectile.floater);
    return step.gives(truncate32(std::sqrt(std::max(range * gravity * 1.2, 0.0))), Unit::LeptonsPerFrame);
}

bool is_in_range(const Calc& calc, const Aim& aim) {
    const WeaponType& weapon = aim.weapon;
    if (aim.distance < weapon.minimum_in_leptons()) {
        calc.decide("The target is too near")
            .because("{} leptons is less than {}.", aim.distance, weapon.minimum_in_leptons())
            .from(weapon.minimum_range);
        return false;
    }
    const auto verdict = [&](bool reaches) { return calc.decide("The target is {} range", reaches ? "in" : "out of"); };
    if (*aim.projectile.arcing && *aim.projectile.turn_rate <= 0) {
        const double speed = launch_speed(calc, aim);
        const bool reaches = aim.distance * aim.gravity() <= speed * speed;
        verdict(reaches)
            .because(
                "An arcing shot needs distance × Gravity, {} × {}, to be at most its speed squared, {}. That is about "
                "1.2 × Range.",
                aim.distance, aim.gravity(), speed * speed)
            .from(aim.projectile.arcing, aim.mod.globals.gravity);
        return reaches;
    }
    const std::int64_t farthest = std::int64_t{weapon.range_in_leptons()} - range_margin;
    verdict(aim.distance <= farthest)
        .because("It is {} leptons away, and the weapon reaches Range less 85 leptons: {}.", aim.distance, farthest)
        .from(weapon.range);
    return aim.distance <= farthest;
}

std::optional<Velocity> launch_velocity(const Calc& calc, const Aim& aim) {
    const int most = launch_speed(*aim.projectile.arcing ? silently : calc, aim);
    const int half_way = truncate32(std::trunc(aim.line()) / 2);
    const int speed = calc.step("Launch speed")
                          .formula("the greatest, or half the distance if that is less")
                          .numbers("min({}, {})", most, half_way)
                          .gives(std::min(most, half_way), Unit::LeptonsPerFrame);
    const std::optional<int> pitch = launch_pitch(aim, speed);
    if (!pitch) {
        calc.decide("There is no shot").because("No arc at that speed ends on the target.").from(aim.projectile.arcing);
        return std::nullopt;
    }
    const double angle = (static_cast<double>(level_pitch) - *pitch) * radians_per_pitch;
    calc.decide("It leaves {:.1f}° {} level", std::abs(angle) * 180 / std::numbers::pi, angle < 0 ? "below" : "above")
        .because("{} The muzzle is taken to be {} leptons up.",
                 *aim.projectile.arcing ? "That arc ends on the target."
                                        : "It does not arc, so it is not aimed up, and it drops.",
                 aim.height)
        .from(aim.projectile.arcing, aim.weapon.lobber);
    return Velocity{speed * std::cos(angle), speed * std::sin(angle)};
}

}  // namespace tickscope
