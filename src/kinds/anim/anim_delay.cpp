#include "kinds/anim/anim_delay.h"

#include "base/narrow.h"
#include "kinds/anim/anim_counts.h"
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

Ticks delay_for_either_sign(int rate) { return rate == -1 ? -1 : delay_for_rate(rate < 0 ? sub32(0, rate) : rate); }

}  // namespace

int pick_between(Pick pick, Random& random, int a, int b) {
    if (pick == Pick::Random) return random.between(a, b);
    return pick == Pick::Low ? std::min(a, b) : std::max(a, b);
}

Ticks delay_for_rate(int rate) { return rate > 0 ? frames_per_game_minute / rate : 0; }

bool has_unconverted_rate(const AnimType& type, const Profile& engine) {
    return engine.sorts_random_rate && std::ranges::contains(*type.random_rate, -1);
}

DelayRange random_delay_range(const AnimType& type, const Profile& engine) {
    if (type.random_rate->empty()) return {};
    if (engine.sorts_random_rate) {
        const Ticks first = delay_for_either_sign((*type.random_rate)[0]);
        const Ticks second = delay_for_either_sign((*type.random_rate)[1]);
        return {std::min(first, second), std::max(first, second)};
    }
    // The two are never swapped: the slower rate first leaves nothing to pick from.
    const Ticks high = delay_for_rate((*type.random_rate)[1]);
    return {std::min(delay_for_rate((*type.random_rate)[0]), high), high};
}

bool keeps_one_pick_through_loops(const AnimType& type, const Profile& engine) {
    const DelayRange range = random_delay_range(type, engine);
    return range.in_use() && range.low < range.high && !*type.burning_soldier &&
           passes_at_creation(silently, type, 1) > 1;
}

Ticks written_anim_delay(const Calc& calc, const AnimType& type, const Profile& engine, Pick pick, Random& random) {
    const DelayRange range = random_delay_range(type, engine);
    if (has_unconverted_rate(type, engine)) {
        calc.decide("The -1 in RandomRate is not converted")
            .because("It is taken as a delay of -1, which advances in every game frame.")
            .from(type.random_rate)
            .unconfirmed();
    }
    if (!range.in_use()) {
        if (type.random_rate.written()) {
            calc.decide("RandomRate is not in use")
                .because("{}, so Rate applies.", engine.sorts_random_rate ? "Neither rate gives a delay above 0"
                                                                          : "Its second rate gives a delay of 0")
                .from(type.random_rate);
        }
        return delay_from_rate(calc, type.rate);
    }
    const Integers& rates = *type.random_rate;
    StepWriter step = calc.step("RandomRate picks a delay");
    step.formula(engine.sorts_random_rate ? "between 900 / |first| and 900 / |second|, in either order"
                                          : "from min(900 / first, 900 / second) to 900 / second")
        .numbers("{} and {} give {} to {}; picked", rates[0], rates[1], range.low, range.high)
        .from(type.random_rate);
    if (!engine.sorts_random_rate && delay_for_rate(rates[0]) > range.high) {
        step.because("With the slower rate first, there is no range to pick from.");
    } else if (pick != Pick::Random && range.low < range.high) {
        step.because("The game picks at random; here the {} end is taken.", pick_names[pick]);
    }
    return step.gives(pick_between(pick, random, range.low, range.high), Unit::GameFrames);
}

OrHalt<Ticks> anim_delay(const Calc& calc, const AnimType& type, const Profile& engine, GameSpeed speed, Pick pick,
                         Random& random) {
    const Ticks written = written_anim_delay(calc, type, engine, pick, random);
    if (!*type.normalized) {
        calc.decide("Used as written")
            .because("Without Normalized=yes, the game speed does not change the delay.")
            .from(type.normalized);
        return written;
    }
    calc.decide("Rescaled")
        .because(
            "Normalized=yes rescales the delay for the game speed at creation and at Next, after any RandomRate pick. "
            "A loop does not.")
        .from(type.normalized);
    return rescale(calc, written, speed);
}

Ticks damage_delay(const Calc& calc, const AnimType& type) {
    StepWriter step = calc.step("DamageRate becomes a delay");
    step.from(type.damage_rate);
    if (*type.damage_rate > 0) {
        step.formula("900 / DamageRate, fraction dropped")
            .numbers("900 / {}", *type.damage_rate)
            .because("It is never rescaled, and runs whether or not the picture advances.");
    } else {
        step.because("A DamageRate of 0, or below -1, gives a delay of 0.");
    }
    return step.gives(delay_for_rate(*type.damage_rate), Unit::GameFrames);
}

}  // namespace tickscope
