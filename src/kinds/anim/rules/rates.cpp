// Rates that freeze an animation or do not give the pace written.
#include "kinds/anim/anim_script.h"
#include "kinds/anim/rules/checks.h"
#include "timing/rescale.h"

namespace tickscope {
namespace {

constexpr TypeCheck<AnimFacts> anim_rate_table[]{
    {{"random-rate-ignored", Severity::Warning, "RandomRate is not in use",
      "Its second rate gives a delay of 0 (under Vinifera, both do), so `Rate` applies."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!keys.random_rate.written() || anim.random_delays.in_use() || !anim.is_timed()) return;
         type.report(keys.random_rate, "{} is not used: {}, so Rate applies. Keep both from 1 to 900.",
                     key_and_value(keys.random_rate),
                     type.mod.engine.sorts_random_rate ? "neither rate gives a delay above 0"
                                                       : "its second rate gives a delay of 0");
     }},

    {{"random-rate-minus-one", Severity::Warning, "RandomRate holds -1",
      "Vinifera makes a delay of every rate but -1."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!has_unconverted_rate(keys, type.mod.engine) || !anim.is_timed()) return;
         type.report(keys.random_rate,
                     "{} holds a -1, which this engine does not turn into a delay, so its pace is uncertain. Keep both "
                     "from 1 to 900.",
                     key_and_value(keys.random_rate));
     }},

    {{"random-rate-can-freeze", Severity::Warning, "RandomRate can pick 0", "Some of these animations never advance."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         const DelayRange range = anim.random_delays;
         if (!range.in_use() || range.low != 0 || !anim.is_timed()) return;
         const int slower = type.mod.engine.sorts_random_rate ? delay_for_rate(range.high) : (*keys.random_rate)[1];
         type.report(keys.random_rate,
                     "{} picks a delay from 0 to {}, so one in {} of these animations never advances.",
                     key_and_value(keys.random_rate), range.high, range.high + 1)
             .fix(keys.random_rate, text_of("{},{}", frames_per_game_minute, slower));
     }},

    {{"random-rate-order", Severity::Warning, "RandomRate is in the wrong order",
      "With the slower rate first, the faster one is always used."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         const DelayRange range = anim.random_delays;
         if (type.mod.engine.sorts_random_rate || !range.in_use() || range.low == 0 || !anim.is_timed()) return;
         const int first = (*keys.random_rate)[0];
         const int second = (*keys.random_rate)[1];
         if (delay_for_rate(first) > range.high) {
             type.report(keys.random_rate,
                         "{} is not random: with the slower rate first, the delay is always {}. Swapped, they give {} "
                         "to {}.",
                         key_and_value(keys.random_rate), range.high, range.high, delay_for_rate(first))
                 .fix(keys.random_rate, text_of("{},{}", second, first));
         }
     }},

    {{"random-rate-once", Severity::Note, "RandomRate is picked once", "Every loop keeps the pace of the first."},
     [](const Inspected& type, const AnimFacts& anim) {
         if (!keeps_one_pick_through_loops(anim.keys, type.mod.engine)) return;
         type.report(anim.keys.random_rate, "{} is picked once, at creation, and every loop keeps it.",
                     key_and_value(anim.keys.random_rate));
     }},

    {{"normalized-no-effect", Severity::Note, "Normalized barely matters",
      "A delay of 1 is unchanged at speeds 2 to 6."},
     [](const Inspected& type, const AnimFacts& anim) {
         const Setting<bool>& normalized = anim.keys.normalized;
         if (!*normalized || anim.delay != 1 || !anim.is_timed()) return;
         type.report(normalized, "{} changes nothing at speeds 2 to 6, because the delay is 1.",
                     key_and_value(normalized))
             .only_at_speeds([](GameSpeed speed) { return rescale(silently, 1, speed) == 1; });
     }},

    {{"normalized-slows", Severity::Note, "Normalized slows it",
      "From a delay of 5 up it is slower than written, by up to 8 times."},
     [](const Inspected& type, const AnimFacts& anim) {
         const Setting<bool>& normalized = anim.keys.normalized;
         if (!*normalized || anim.delay < first_formula_delay || !anim.is_timed()) return;
         type.report(normalized,
                     "{} stretches its delay of {} to {} game frames at the default speed, and {} at the fastest.",
                     key_and_value(normalized), anim.delay, *rescale(silently, anim.delay, default_speed),
                     *rescale(silently, anim.delay, 0))
             .with({.setup = Setup().with(rate_pick_field, Pick::High)})
             .only_at_speeds([&](GameSpeed speed) { return *rescale(silently, anim.delay, speed) > anim.delay; });
     }},

    {{"rate-frozen", Severity::Warning, "Rate never advances",
      "A `Rate` above 900, of 0 or below -1 gives a delay of 0. A note if it looks like a deliberate still."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (anim.delay != 0 || anim.random_delays.in_use() || is_posed(type)) return;
         const bool one_shape_loop = keys.loop_end.written() && *keys.loop_end <= Count{*keys.loop_start} + 1;
         // Rate=0 is how a still is written. It is a slip only in one that has pictures to go through, and an end.
         const bool has_pictures = anim.frames != 1 && anim.stages > 1 && !one_shape_loop;
         const bool stays = anim.endless() || keys.attached_by || keys.has_damage_timer();
         const bool is_still = *keys.rate == 0 && !keys.next->index && (!has_pictures || stays);
         Report report =
             type.report(keys.rate, "{} gives a delay of 0, so it stays on its first picture and never ends. {}",
                         key_and_value(keys.rate),
                         *keys.rate > 0 ? "The fastest Rate is 900." : "That suits only a still picture.");
         report.lower_to(Severity::Note, is_still);
         if (*keys.rate > 0) report.fix(keys.rate, frames_per_game_minute);
     }},

    {{"rate-rounded", Severity::Note, "Rate is rounded", "It does not divide 900, so it plays faster than written."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (anim.delay == 0 || anim.random_delays.in_use() || !anim.is_timed()) return;
         // The two conversions are the same division, so this is the fastest Rate with that delay.
         const int played = delay_for_rate(anim.delay);
         if (*keys.rate > 0 && frames_per_game_minute % *keys.rate != 0) {
             const int slowest = delay_for_rate(anim.delay + 1) + 1;
             type.report(keys.rate, "{} gives a delay of {}{}, so it plays faster than written.",
                         key_and_value(keys.rate), anim.delay,
                         slowest < played ? text_of(", as does every Rate from {} to {}", slowest, played) : "");
         }
     }},
};

}  // namespace

TypeChecks<AnimFacts> anim_rate_checks() { return anim_rate_table; }

}  // namespace tickscope
