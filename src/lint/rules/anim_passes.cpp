// Loops, PingPong and Reverse.
#include "lint/rules/rules.h"

namespace tickscope {
namespace {

void check_loop_count(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    if (*keys.loop_count >= endless_passes || *keys.loop_count < -1) {
        type.report("loop-count-wraps", keys.loop_count, "{} is kept in one byte, so it plays {}.",
                    said(keys.loop_count),
                    anim.endless() ? "for ever" : text_of("{} {}", anim.passes, anim.passes == 1 ? "pass" : "passes"))
            .fix(keys.loop_count, anim.endless() || *keys.loop_count < 0 ? -1 : endless_passes - 1);
    }
    if (anim.passes > 1) return;
    const Origin* loop_keys[]{&keys.loop_start, &keys.random_loop_delay, &keys.loop_end};
    for (const Origin* key : loop_keys) {
        if (!key->written() || (key == &keys.loop_end && *keys.reverse)) continue;
        if (is_posed(type)) return;
        type.report("loop-keys-unused", *key, "{} has no effect: with {} it plays one pass.", said(*key),
                    said(keys.loop_count));
        return;
    }
}

void check_loop(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    if (!*keys.ping_pong && std::ranges::min(*keys.random_loop_delay) < 0) {
        type.report("loop-pause-negative", keys.random_loop_delay,
                    "{} can pick a negative pause, which never runs out: it vanishes for good and is not removed.",
                    said(keys.random_loop_delay))
            .fix(keys.random_loop_delay, text_of("0,{}", std::max(std::ranges::max(*keys.random_loop_delay), 0)));
    }
    if (!anim.forward() || anim.delay == 0) return;
    if (*keys.loop_start < anim.start) {
        type.report("loop-start-before-start", written_or(keys.loop_start, keys.start),
                    "{} is a shape number, not an offset from {}, so later passes show shapes from before the start.",
                    said(keys.loop_start), said(keys.start))
            .fix(keys.loop_start, *keys.start);
    }
    if (anim.loop_end && *anim.loop_end <= *keys.loop_start && !is_posed(type)) {
        const bool is_still = anim.frames == 1 || anim.stages == 1 ||
                              (anim.endless() && *keys.loop_end > 0 && anim.loop_end == *keys.loop_start);
        Report report = type.report("loop-empty", keys.loop_end, "{} is not past {}, so the loop sticks on shape {}.{}",
                                    said(keys.loop_end), said(keys.loop_start), *keys.loop_start,
                                    anim.loop_end == 0 ? " 0 does not mean \"all\"." : "");
        report.lower_to(Severity::Note, is_still);
        if (anim.loop_end == 0 && anim.stages && anim.start + *anim.stages > *keys.loop_start)
            report.fix(keys.loop_end, s32(anim.start + *anim.stages));
    }
}

void check_ping_pong(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    type.report("ping-pong-endless", keys.ping_pong, "{} turns round for ever, whatever LoopCount says.",
                said(keys.ping_pong));
    const bool once = anim.passes == 1;
    const std::optional<Count> top = once ? anim.stages : anim.loop_end;
    if (!top) return;
    if (anim.frames && (once || anim.start == 0) && anim.start + *top >= *anim.frames) {
        const Setting<int>& key = once ? keys.end : keys.loop_end;
        Report report = type.report("ping-pong-blink", written_or(key, keys.ping_pong),
                                    "PingPong turns on shape {}, and the last of {} is {}, so it blinks at each turn.",
                                    anim.start + *top, keys.file.name, *anim.frames - 1);
        if (*anim.frames - 1 > anim.start) report.fix(key, s32(*anim.frames - 1 - anim.start));
    }
    if (!once && anim.start > 0 && anim.start < *top) {
        type.report("ping-pong-runaway", keys.start,
                    "{} with PingPong and more than one pass turns once and then counts down for ever, soon invisible.",
                    said(keys.start))
            .fix(keys.loop_count, 1);
    }
}

void check_reverse(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    const Origin at = written_or(keys.loop_end, keys.reverse);
    if (anim.frames && anim.loop_end && anim.start + *anim.loop_end >= *anim.frames) {
        Report report = type.report("reverse-blank-first", at,
                                    "Reverse opens on shape {}, and the last of {} is {}, so it starts with a blank.",
                                    anim.start + *anim.loop_end, keys.file.name, *anim.frames - 1);
        if (*anim.frames - 1 > anim.start) report.fix(keys.loop_end, s32(*anim.frames - 1 - anim.start));
    }
    if (*keys.ping_pong) return;
    if (anim.stages && anim.loop_end > anim.stages) {
        Report report =
            type.report("reverse-cut-short", at,
                        "Reverse opens on stage {}, past its count of {}, so the last pass ends at its first advance.",
                        *anim.loop_end, *anim.stages);
        if (*anim.stages > 0) report.fix(keys.loop_end, s32(*anim.stages));
    }
    if (anim.start > 0) {
        type.report("reverse-with-start", keys.start, "{} counts twice with Reverse: it stops before shape {}{}.",
                    said(keys.start), 2 * anim.start,
                    anim.endless()    ? ", and this endless loop never moves"
                    : anim.passes > 1 ? ", and each advance spends a pass"
                                      : "");
    }
}

}  // namespace

void check_anim_passes(const Inspected& type, const AnimFacts& anim) {
    check_loop_count(type, anim);
    if (anim.passes > 1) check_loop(type, anim);
    if (anim.swings()) check_ping_pong(type, anim);
    if (*anim.keys.reverse) check_reverse(type, anim);
}

}  // namespace tickscope
