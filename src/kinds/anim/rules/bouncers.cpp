// Bouncers and meteors.
#include "kinds/anim/anim.h"
#include "kinds/anim/rules/checks.h"
#include "kinds/anim/rules/launch.h"

namespace tickscope {
namespace {

// The game frame in which its stages run out, if it is still flying then.
std::optional<Tick> vanishes_in_flight(const Simulation& simulation, const AnimType& keys) {
    constexpr Tick longest_flight = 2000;
    World world = simulation.start();
    while (!world.is_over() && world.frame < longest_flight) {
        Flight ahead = *world.subject.as<Anim>()->flight;
        if (ahead.move(keys) != Flight::Outcome::Flying) break;
        simulation.step(world);
    }
    return world.gone_in;
}

constexpr TypeCheck<AnimFacts> bouncer_table[]{
    {{"bouncer-keys-unused", Severity::Note, "Bouncer key is unused",
      "An animation does not read `MaxZVel`, and never gets a second bounce."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (const Written max_z = type.find("MaxZVel"); max_z.entry)
             type.report_entry(max_z, "has no effect: an animation does not read it, and takes 3.5.");
         if (keys.is_thrown() && keys.elasticity.written()) {
             type.report(keys.elasticity, "{} gives no second bounce: an animation is removed at its first impact.",
                         key_and_value(keys.elasticity));
         }
     }},

    {launch_xy_zero_rule,
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (keys.is_thrown()) check_sideways_launch(type, keys);
     }},

    {launch_z_zero_rule,
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (keys.is_thrown()) check_upward_launch(type, keys, nullptr);
     }},

    {{"bouncer-ends-in-air", Severity::Warning, "Bouncer ends in the air",
      "Its pictures run out before it lands, so there is no impact."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         // EndAnims come only if it does end in the air, so that is what its author wants.
         if (!keys.is_thrown() || !keys.end_anims->empty() || type.simulate().start().halt) return;
         const bool needs_loop_end = anim.passes > 1 || *keys.reverse;
         if (anim.endless() || anim.delay == 0 || keys.next->index || !anim.stages ||
             (needs_loop_end && !anim.loop_end))
             return;
         // The launch is random, so several are tried.
         for (std::uint64_t seed = 1; seed <= 8; ++seed) {
             const auto vanishes_at = [&](GameSpeed speed) {
                 return vanishes_in_flight(type.simulate({speed, seed, Setup().with(offspring_field, false)}), keys);
             };
             const auto gone = vanishes_at(default_speed);
             if (!gone) continue;
             type.report(*keys.meteor ? keys.meteor : keys.bouncer,
                         "can run out of pictures before it lands, after {}. It then vanishes with no impact, damage "
                         "or ExpireAnim.",
                         count_of(*gone, "game frame"))
                 .fix(keys.loop_count, -1)
                 .with({.seed = seed})
                 .only_at_speeds([&](GameSpeed speed) { return vanishes_at(speed).has_value(); })
                 .lasting(*gone);
             return;
         }
     }},
};

}  // namespace

TypeChecks<AnimFacts> bouncer_checks() { return bouncer_table; }

}  // namespace tickscope
