#include "kinds/particle/particle_interval.h"

#include <bit>
#include "base/toward_zero.h"
#include "timing/course.h"

namespace tickscope {
namespace {

constexpr float time_without_a_course = 9999;
constexpr double least_speed_that_counts = 0.000001;

float flight_time(const Calc& calc, const ParticleType& type, Coord target) {
    const Course course = course_of(target);
    calc.step("Distance to the target")
        .formula("√(dx² + dy² + dz²)")
        .numbers("√({}² + {}² + {}²)", target.x, target.y, target.z)
        .gives(course.length, Unit::Leptons);

    const float vx = std::abs(single(course.direction.x * *type.velocity));
    const float vy = std::abs(single(course.direction.y * *type.velocity));
    const bool x_counts = vx > least_speed_that_counts;
    const bool y_counts = vy > least_speed_that_counts;
    const double dx = std::abs(static_cast<double>(target.x));
    const double dy = std::abs(static_cast<double>(target.y));
    const float along_x = x_counts ? single(dx / vx) : time_without_a_course;

    StepWriter step = calc.step("Flight time");
    step.formula("distance / Velocity, along each ground axis, to about 7 digits").from(type.velocity);
    if (y_counts) {
        x_counts ? step.numbers("min({} / {}, {} / {})", dx, vx, dy, vy) : step.numbers("min(9999, {} / {})", dy, vy);
        return step.gives(std::min(along_x, single(dy / vy)), Unit::GameFrames);
    }
    x_counts ? step.numbers("{} / {}", dx, vx)
             : step.because("It has no speed over the ground, so the game takes 9999.");
    return step.gives(along_x, Unit::GameFrames);
}

// The manual's one-line summary comes first, and is marked once the game's own answer is known.
StepWriter manual_summary(const Calc& calc, const ParticleType& type, Coord target, std::optional<double>& result) {
    StepWriter step = calc.manual("Interval from the flight time");
    if (!calc.recording()) return step;
    const auto squared = [](double x) { return x * x; };
    const double distance = std::sqrt(squared(target.x) + squared(target.y) + squared(target.z));
    // By hand, 150 / 0.1 is a whole number; no binary rounding may take that away.
    const double quotient = distance / as_written(*type.velocity) / (*type.final_damage_state + 1);
    const double exact = (std::abs(quotient - std::round(quotient)) < 1e-9 ? std::round(quotient) : quotient) + 1;
    step.formula("distance / Velocity / (FinalDamageState + 1) + 1, fraction dropped")
        .numbers("{:.7g} / {} / ({} + 1) + 1", distance, value_text(*type.velocity), *type.final_damage_state)
        .from(type.velocity, type.final_damage_state);
    if (std::isfinite(exact)) {
        result = step.gives(std::trunc(exact), Unit::GameFrames);
    } else {
        step.because("That divides by zero, so it has no answer.");
    }
    return step;
}

// The interval before it is stored, in OpenTS's single precision.
int interval_in_single_precision(const Calc& calc, const ParticleType& type, Coord target) {
    const float time = flight_time(calc, type, target);
    StepWriter step = calc.step("Game frames for each state");
    step.formula("flight time / (FinalDamageState + 1)")
        .numbers("{} / ({} + 1)", time, *type.final_damage_state)
        .from(type.final_damage_state);
    if (!type.final_damage_state.written())
        step.because("Without FinalDamageState, EndStateAI is used.").from(type.end_state);
    const float per_state = step.gives(time / static_cast<float>(*type.final_damage_state + 1), Unit::GameFrames);

    // The sum is in double precision, so a quotient just under a whole number stays under it.
    const int whole = truncate32(static_cast<double>(per_state) + 1);
    StepWriter rounding = calc.step("Add 1 and drop the fraction");
    if (whole == std::numeric_limits<int>::min())
        rounding.because("That is too large for the game, which gets its lowest number instead.");
    rounding.numbers("whole part of ({} + 1)", per_state).gives(whole, Unit::GameFrames);
    return whole;
}

// The original game's square root reads only this many binary digits.
constexpr int square_root_bits = 14;
constexpr int single_bits = 24;

double cut_length(Coord target) {
    std::uint64_t sum = 0;
    for (const std::int64_t along : {target.x, target.y, target.z}) sum += static_cast<std::uint64_t>(along * along);
    const int dropped = std::max(static_cast<int>(std::bit_width(sum)) - square_root_bits, 0);
    return leading_bits(std::sqrt(static_cast<double>(sum >> dropped << dropped)), single_bits);
}

double whole_speed_along(const Calc& calc, const ParticleType& type, char axis, Leptons along, double length) {
    const double share = length == 0 ? 0 : leading_bits(quotient_toward_zero(along, length), single_bits);
    calc.step("Share of the flight along {}", axis)
        .formula("its offset / the distance, cut to 24 binary digits")
        .numbers("{} / {:.9g}", along, length)
        .gives(share);
    return calc.step("Speed along {}", axis)
        .formula("|share × Velocity|, fraction dropped")
        .numbers("|{:.9g} × {}|", share, value_text(*type.velocity))
        .from(type.velocity)
        .gives(std::abs(std::trunc(share * *type.velocity)), Unit::LeptonsPerFrame);
}

// The same as the original game has it, which drops the fraction of each axis speed.
int interval_from_whole_speeds(const Calc& calc, const ParticleType& type, Coord target) {
    const double length = calc.step("Distance to the target")
                              .formula("√(dx² + dy² + dz²), with the sum cut to 14 binary digits and the root to 24")
                              .numbers("√({}² + {}² + {}²)", target.x, target.y, target.z)
                              .gives(cut_length(target), Unit::Leptons);
    const double vx = whole_speed_along(calc, type, 'X', target.x, length);
    const double vy = whole_speed_along(calc, type, 'Y', target.y, length);
    const double dx = std::abs(static_cast<double>(target.x));
    const double dy = std::abs(static_cast<double>(target.y));

    StepWriter flight = calc.step("Flight time");
    flight.formula("offset / speed, along whichever ground axis gives less");
    double time = vx == 0 ? time_without_a_course : dx / vx;
    if (vy != 0) {
        time = std::min(time, dy / vy);
        vx == 0 ? flight.numbers("min(9999, {} / {})", dy, vy)
                : flight.numbers("min({} / {}, {} / {})", dx, vx, dy, vy);
    } else {
        vx == 0 ? flight.because("Both speeds come to 0, so the game takes 9999.") : flight.numbers("{} / {}", dx, vx);
    }
    flight.gives(time, Unit::GameFrames);

    StepWriter step = calc.step("Game frames for each state");
    step.formula("flight time / (FinalDamageState + 1) + 1, fraction dropped")
        .numbers("{:.9g} / ({} + 1) + 1", time, *type.final_damage_state)
        .from(type.final_damage_state);
    if (!type.final_damage_state.written())
        step.because("Without FinalDamageState, EndStateAI is used.").from(type.end_state);
    if (*type.final_damage_state == -1)
        return step.because("Dividing by 0 gives an interval of 0.").gives(0, Unit::GameFrames);
    const double per_state = quotient_toward_zero(time, *type.final_damage_state + 1);
    return step.gives(truncate32(sum_toward_zero(per_state, 1)), Unit::GameFrames);
}

ParticleInterval normalized_interval(const Calc& calc, const ParticleType& type, const Profile& engine, Coord target) {
    std::optional<double> by_manual;
    StepWriter summary = manual_summary(calc, type, target, by_manual);
    const int whole = engine.drops_flame_speed_fractions ? interval_from_whole_speeds(calc, type, target)
                                                         : interval_in_single_precision(calc, type, target);
    summary.differs(by_manual != whole);

    StepWriter storing = calc.step("Store it in one byte");
    s8(whole) == whole ? storing.because("It fits: the byte holds -128 to 127.")
                       : storing.numbers("{} wraps", whole)
                             .because("The byte holds only -128 to 127, so a longer flight can animate faster.");
    return {whole, storing.gives(s8(whole), Unit::GameFrames)};
}

}  // namespace

bool interval_never_turns_back(const ParticleType& type, const Profile& engine) {
    if (!engine.drops_flame_speed_fractions) return true;
    // A distance that is cut short makes the share a little over 1, which can lift the speed to the next whole number.
    const double speed = std::abs(*type.velocity);
    return std::trunc(speed) == std::trunc(speed * (1 + std::ldexp(1, 1 - square_root_bits)));
}

ParticleInterval particle_interval(const Calc& calc, const ParticleType& type, const Profile& engine, Coord target) {
    const bool is_fire = *type.behaviour == Behaviour::Fire;
    if (is_fire && *type.normalized) {
        calc.decide("Worked out from the flight")
            .because("This flame is Normalized, so StateAIAdvance, Deacc and the game speed play no part.")
            .from(type.behaviour, type.normalized);
        return normalized_interval(calc, type, engine, target);
    }
    calc.decide("Advances at StateAIAdvance")
        .because("{}",
                 is_fire ? "This flame is not Normalized." : "Normalized affects only particles that behave like Fire.")
        .from(type.behaviour, type.normalized);
    const int interval = calc.step("Interval")
                             .formula("StateAIAdvance, kept in one byte")
                             .from(type.state_advance)
                             .gives(*type.state_advance, Unit::GameFrames);
    return {interval, interval};
}

OrHalt<int> step_period(const Calc& calc, int interval, int object_id) {
    const bool odd = object_id % 2 != 0;
    const int period = interval + (odd ? 1 : 0);
    if (period == 0) {
        return stop(calc, HaltKind::DivideByZero,
                    text_of("The game divides by the interval{}. That is 0 for an interval of {} and an {} object id.",
                            odd ? " plus 1" : "", interval, odd ? "odd" : "even"));
    }
    StepWriter step = calc.step("With an {} object id, it advances every", odd ? "odd" : "even");
    step.formula(odd ? "|interval + 1|" : "|interval|");
    odd ? step.numbers("|{} + 1|", interval) : step.numbers("|{}|", interval);
    step.gives(std::abs(period), Unit::GameFrames);
    return period;
}

bool makes_step_test(const ParticleType& type) {
    const bool has_states_to_go = *type.start_state < *type.end_state;
    if (*type.behaviour == Behaviour::Fire) return has_states_to_go && *type.velocity > 0;
    return *type.behaviour == Behaviour::Smoke ? has_states_to_go : type.is_stepped();
}

}  // namespace tickscope
