// Rates that freeze an animation or do not give the pace written.
#include "lint/rules/rules.h"
#include "timing/rescale.h"

namespace tickscope {
namespace {

void check_random_rate(const Inspected& type, const AnimType& keys) {
    if (!keys.random_rate.written()) return;
    const DelayRange range = random_delay_range(keys);
    const int first = (*keys.random_rate)[0];
    const int second = (*keys.random_rate)[1];
    if (!range.in_use()) {
        type.report("random-rate-ignored", keys.random_rate,
                    "{} is not used: its second rate gives a delay of 0, so Rate applies. Keep both from 1 to 900.",
                    said(keys.random_rate));
    } else if (range.low == 0) {
        type.report("random-rate-can-freeze", keys.random_rate,
                    "{} picks a delay from 0 to {}, so one in {} of these animations never advances.",
                    said(keys.random_rate), range.high, range.high + 1)
            .fix(keys.random_rate, text_of("{},{}", frames_per_game_minute, second));
    } else if (delay_for_rate(first) > range.high) {
        type.report(
                "random-rate-order", keys.random_rate,
                "{} is not random: with the slower rate first, the delay is always {}. Swapped, they give {} to {}.",
                said(keys.random_rate), range.high, range.high, delay_for_rate(first))
            .fix(keys.random_rate, text_of("{},{}", second, first));
    }
}

void report_frozen(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    if (is_posed(type)) return;
    const bool one_shape_loop = keys.loop_end.written() && *keys.loop_end <= Count{*keys.loop_start} + 1;
    const bool is_still = *keys.rate == 0 && (anim.frames == 1 || anim.stages == 1 || one_shape_loop);
    Report report = type.report(
        "rate-frozen", keys.rate, "{} gives a delay of 0, so it stays on its first shape and never ends. {}",
        said(keys.rate), *keys.rate > 0 ? "The fastest Rate is 900." : "That suits only a still picture.");
    report.lower_to(Severity::Note, is_still);
    if (*keys.rate > 0) report.fix(keys.rate, frames_per_game_minute);
}

void check_normalized(const Inspected& type, const AnimFacts& anim) {
    const Setting<bool>& normalized = anim.keys.normalized;
    if (!*normalized) return;
    if (anim.delay == 1) {
        type.report("normalized-no-effect", normalized, "{} changes nothing at speeds 2 to 6, because the delay is 1.",
                    said(normalized));
    } else if (anim.delay >= first_formula_delay) {
        type.report("normalized-slows", normalized,
                    "{} stretches its delay of {} to {} game frames at the default speed, and {} at the fastest.",
                    said(normalized), anim.delay, *rescale(silently, anim.delay, default_speed),
                    *rescale(silently, anim.delay, 0))
            .with({.setup = {.rate_pick = Pick::High}});
    }
}

}  // namespace

void check_anim_rates(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    check_random_rate(type, keys);
    check_normalized(type, anim);
    if (random_delay_range(keys).in_use()) return;
    if (anim.delay == 0) return report_frozen(type, anim);
    // The two conversions are the same division, so this is the fastest Rate with that delay.
    const int played = delay_for_rate(anim.delay);
    if (*keys.rate > 0 && frames_per_game_minute % *keys.rate != 0) {
        const int slowest = delay_for_rate(anim.delay + 1) + 1;
        type.report("rate-rounded", keys.rate, "{} gives a delay of {}{}, so it plays faster than written.",
                    said(keys.rate), anim.delay,
                    slowest < played ? text_of(", as does every Rate from {} to {}", slowest, played) : "");
    }
}

}  // namespace tickscope
