#include "kinds/anim/anim_delay.h"

#include "timing/frame_rate.h"
#include "timing/rescale.h"

namespace tickscope {
namespace {

Ticks delay_from_rate(const Calc& calc, const Setting<int>& rate) {
    StepWriter step = calc.step("Rate becomes a delay");
    step.from(rate);
    if (!rate.written() || *rate == -1) {
        return step
            .because("{}, the delay is 1.",
                     rate.written() ? "Rate=-1 counts as omitted. Without it" : "With Rate omitted")
            .gives(1, Unit::GameFrames);
    }
    const Ticks delay = delay_for_rate(*rate);
    if (*rate <= 0) return step.because("A Rate of 0 or less gives a delay of 0.").gives(delay, Unit::GameFrames);
    step.formula("900 / Rate, fraction dropped").numbers("900 / {}", *rate);
    if (delay == 0) {
        step.because("Any Rate above 900 gives 0.");
    } else if (const int slowest = delay_for_rate(delay + 1) + 1, fastest = delay_for_rate(delay); slowest < fastest) {
        step.because("Every Rate from {} to {} gives the same delay.", slowest, fastest);
    }
    return step.gives(delay, Unit::GameFrames);
}

}  // namespace

int pick_between(Pick pick, Random& random, int a, int b) {
    if (pick == Pick::Random) return random.between(a, b);
    return pick == Pick::Low ? std::min(a, b) : std::max(a, b);
}

Ticks delay_for_rate(int rate) { return rate > 0 ? frames_per_game_minute / rate : 0; }

DelayRange random_delay_range(const AnimType& type) {
    if (type.random_rate->empty()) return {};
    // The two are never swapped: the slower rate first leaves nothing to pick from.
    const Ticks high = delay_for_rate((*type.random_rate)[1]);
    return {std::min(delay_for_rate((*type.random_rate)[0]), high), high};
}

Ticks written_anim_delay(const Calc& calc, const AnimType& type, Pick pick, Random& random) {
    const DelayRange range = random_delay_range(type);
    if (!range.in_use()) {
        if (type.random_rate.written()) {
            calc.decide("RandomRate is not in use")
                .because("Its second rate gives a delay of 0, so Rate applies.")
                .from(type.random_rate);
        }
        return delay_from_rate(calc, type.rate);
    }
    const Integers& rates = *type.random_rate;
    StepWriter step = calc.step("RandomRate picks a delay");
    step.formula("from min(900 / first, 900 / second) to 900 / second")
        .numbers("{} and {} give {} to {}; picked", rates[0], rates[1], range.low, range.high)
        .from(type.random_rate);
    if (delay_for_rate(rates[0]) > range.high) {
        step.because("The slower rate is written first, so there is no range to pick from.");
    } else if (pick != Pick::Random && range.low < range.high) {
        step.because("The game picks at random; this scenario pins the {} end.", pick_names[pick]);
    }
    return step.gives(pick_between(pick, random, range.low, range.high), Unit::GameFrames);
}

OrHalt<Ticks> anim_delay(const Calc& calc, const AnimType& type, GameSpeed speed, Pick pick, Random& random) {
    const Ticks written = written_anim_delay(calc, type, pick, random);
    if (!*type.normalized) {
        calc.decide("Used as written")
            .because("Without Normalized=yes, the game speed does not change the delay.")
            .from(type.normalized);
        return written;
    }
    calc.decide("Rescaled")
        .because(
            "Normalized=yes rescales the delay at creation and again at Next, after any RandomRate pick. A loop does "
            "not.")
        .from(type.normalized);
    return rescale(calc, written, speed);
}

}  // namespace tickscope
