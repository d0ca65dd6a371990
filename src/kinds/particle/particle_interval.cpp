#include "kinds/particle/particle_interval.h"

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
    step.formula("distance / Velocity, along each ground axis in single precision").from(type.velocity);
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
        step.because("That divides by zero, so the summary has no answer.");
    }
    return step;
}

ParticleInterval normalized_interval(const Calc& calc, const ParticleType& type, Coord target) {
    std::optional<double> by_manual;
    StepWriter summary = manual_summary(calc, type, target, by_manual);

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
        rounding.because("That does not fit an integer, so the game gets the lowest one.");
    rounding.numbers("trunc({} + 1)", per_state).gives(whole, Unit::GameFrames);
    summary.differs(by_manual != whole);

    StepWriter storing = calc.step("Store it in one signed byte");
    s8(whole) == whole ? storing.because("It fits: a signed byte holds -128 to 127.")
                       : storing.numbers("{} wraps", whole)
                             .because("A signed byte holds only -128 to 127, so a longer flight can animate faster.");
    return {whole, storing.gives(s8(whole), Unit::GameFrames)};
}

}  // namespace

ParticleInterval particle_interval(const Calc& calc, const ParticleType& type, Coord target) {
    const bool is_fire = *type.behaviour == Behaviour::Fire;
    if (is_fire && *type.normalized) {
        calc.decide("Worked out from the flight")
            .because("This is a Normalized flame. StateAIAdvance, Deacc and the game speed play no part.")
            .from(type.behaviour, type.normalized);
        return normalized_interval(calc, type, target);
    }
    calc.decide("Steps at StateAIAdvance")
        .because("{}",
                 is_fire ? "This flame is not Normalized." : "Normalized affects only particles that behave like Fire.")
        .from(type.behaviour, type.normalized);
    const int interval = calc.step("Interval")
                             .formula("StateAIAdvance, kept in one signed byte")
                             .from(type.state_advance)
                             .gives(*type.state_advance, Unit::GameFrames);
    return {interval, interval};
}

OrHalt<int> step_period(const Calc& calc, int interval, int object_id) {
    const bool odd = object_id % 2 != 0;
    const int period = interval + (odd ? 1 : 0);
    if (period == 0) {
        return stop(
            calc, HaltKind::DivideByZero,
            text_of("The step test divides by the interval{}. That is 0 for an interval of {} and an {} object id.",
                    odd ? " plus 1" : "", interval, odd ? "odd" : "even"));
    }
    StepWriter step = calc.step("With an {} object id, it steps every", odd ? "odd" : "even");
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
