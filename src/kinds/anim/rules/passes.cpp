// Loops, PingPong and Reverse.
#include "base/narrow.h"
#include "kinds/anim/rules/checks.h"

namespace tickscope {
namespace {

bool loops_forward(const AnimFacts& anim) { return anim.passes > 1 && anim.forward() && anim.delay != 0; }

constexpr TypeCheck<AnimFacts> anim_pass_table[]{
    {{"loop-count-wraps", Severity::Warning, "LoopCount wraps",
      "It is kept in one byte: 255 is endless and 256 is one pass. A note for 255, which is taken to be meant so."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (*keys.loop_count >= endless_passes || *keys.loop_count < -1) {
             type.report(
                     keys.loop_count, "{} is kept in one byte, so it plays {}.", key_and_value(keys.loop_count),
                     anim.endless() ? "for ever" : text_of("{} {}", anim.passes, anim.passes == 1 ? "pass" : "passes"))
                 .lower_to(Severity::Note, *keys.loop_count == endless_passes)
                 .fix(keys.loop_count, anim.endless() || *keys.loop_count < 0 ? -1 : endless_passes - 1);
         }
     }},

    {{"loop-keys-unused", Severity::Note, "Loop keys are unused", "It plays one pass."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (anim.passes > 1) return;
         const Origin* loop_keys[]{&keys.loop_start, &keys.random_loop_delay, &keys.loop_end};
         for (const Origin* key : loop_keys) {
             if (!key->written() || (key == &keys.loop_end && *keys.reverse)) continue;
             if (is_posed(type)) return;
             type.report(*key, "{} has no effect: with {} it plays one pass.", key_and_value(*key),
                         key_and_value(keys.loop_count));
             return;
         }
     }},

    {{"loop-pause-negative", Severity::Warning, "Loop pause is negative",
      "It can vanish for good without being removed."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (anim.passes <= 1) return;
         if (!*keys.ping_pong && std::ranges::min(*keys.random_loop_delay) < 0) {
             type.report(keys.random_loop_delay,
                         "{} can pick a negative pause, which never runs out: it vanishes for good and is not removed.",
                         key_and_value(keys.random_loop_delay))
                 .fix(keys.random_loop_delay, text_of("0,{}", std::max(std::ranges::max(*keys.random_loop_delay), 0)));
         }
     }},

    {{"loop-start-before-start", Severity::Warning, "Loop opens before Start",
      "Later passes show pictures from before `Start`."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!loops_forward(anim)) return;
         if (*keys.loop_start < anim.start) {
             type.report(written_or(keys.loop_start, keys.start),
                         "{} counts from the start of the file, not from {}, so later passes show earlier pictures.",
                         key_and_value(keys.loop_start), key_and_value(keys.start))
                 .fix(keys.loop_start, *keys.start);
         }
     }},

    {{"loop-empty", Severity::Warning, "Loop is empty",
      "`LoopEnd` is not past `LoopStart`, so it sticks on one picture. A note if it looks like a deliberate still."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!loops_forward(anim)) return;
         if (anim.loop_end && *anim.loop_end <= *keys.loop_start && !is_posed(type)) {
             const bool is_still = anim.frames == 1 || anim.stages == 1 ||
                                   (anim.endless() && *keys.loop_end > 0 && anim.loop_end == *keys.loop_start);
             Report report = type.report(keys.loop_end, "{} is not past {}, so the loop sticks on picture {}.{}",
                                         key_and_value(keys.loop_end), key_and_value(keys.loop_start), *keys.loop_start,
                                         anim.loop_end == 0 ? " 0 does not mean \"all\"." : "");
             report.lower_to(Severity::Note, is_still);
             if (anim.loop_end == 0 && anim.stages && anim.start + *anim.stages > *keys.loop_start)
                 report.fix(keys.loop_end, s32(anim.start + *anim.stages));
         }
     }},

    {{"ping-pong-endless", Severity::Note, "PingPong never ends", "`LoopCount` does not stop it."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!anim.swings()) return;
         type.report(keys.ping_pong, "{} turns round for ever, whatever LoopCount says.",
                     key_and_value(keys.ping_pong));
     }},

    {{"ping-pong-blink", Severity::Warning, "PingPong blinks", "It turns on a picture past the end of the file."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         const bool once = anim.passes == 1;
         const std::optional<Count> top = once ? anim.stages : anim.loop_end;
         if (!anim.swings() || !top) return;
         if (anim.frames && (once || anim.start == 0) && anim.start + *top >= *anim.frames) {
             const Setting<int>& key = once ? keys.end : keys.loop_end;
             Report report = type.report(
                 written_or(key, keys.ping_pong),
                 "PingPong turns on picture {}, and the last of {} is {}, so it {} at each turn.", anim.start + *top,
                 anim.file_words(), *anim.frames - 1, *keys.shadow ? "shows a shadow or nothing" : "blinks");
             if (*anim.frames - 1 > anim.start) report.fix(key, s32(*anim.frames - 1 - anim.start));
         }
     }},

    {{"ping-pong-runaway", Severity::Warning, "PingPong runs away",
      "With `Start` above 0 it turns once and counts down for ever."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!anim.swings() || anim.passes == 1 || !anim.loop_end || anim.start <= 0 || anim.start >= *anim.loop_end)
             return;
         type.report(
                 keys.start,
                 "{} with PingPong and more than one pass turns once and then counts down for ever, soon invisible.",
                 key_and_value(keys.start))
             .fix(keys.loop_count, 1);
     }},

    {{"reverse-blank-first", Severity::Warning, "Reverse opens on a blank",
      "Its first picture is past the end of the file."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!*keys.reverse) return;
         const Origin at = written_or(keys.loop_end, keys.reverse);
         if (anim.frames && anim.loop_end && anim.start + *anim.loop_end >= *anim.frames) {
             Report report =
                 type.report(at, "Reverse opens on picture {}, and the last of {} is {}, so it starts with {}.",
                             anim.start + *anim.loop_end, anim.file_words(), *anim.frames - 1,
                             *keys.shadow ? "a shadow or a blank" : "a blank");
             if (*anim.frames - 1 > anim.start) report.fix(keys.loop_end, s32(*anim.frames - 1 - anim.start));
         }
     }},

    {{"reverse-cut-short", Severity::Warning, "Reverse is cut short",
      "With `LoopEnd` above `End`, the last pass ends at its first advance."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!*keys.reverse || *keys.ping_pong) return;
         const Origin at = written_or(keys.loop_end, keys.reverse);
         if (anim.stages && anim.loop_end > anim.stages) {
             Report report = type.report(
                 at,
                 "Reverse starts counting at {}, past its length of {}, so the last pass ends at its first advance.",
                 *anim.loop_end, *anim.stages);
             if (*anim.stages > 0) report.fix(keys.loop_end, s32(*anim.stages));
         }
     }},

    {{"reverse-with-start", Severity::Warning, "Reverse with Start", "It stops before twice `Start`."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!*keys.reverse || *keys.ping_pong) return;
         if (anim.start > 0) {
             type.report(keys.start, "{} counts twice with Reverse: it stops before picture {}{}.",
                         key_and_value(keys.start), 2 * anim.start,
                         anim.endless()    ? ", and this endless loop never moves"
                         : anim.passes > 1 ? ", and each advance uses up a pass"
                                           : "");
         }
     }},
};

}  // namespace

TypeChecks<AnimFacts> anim_pass_checks() { return anim_pass_table; }

}  // namespace tickscope
