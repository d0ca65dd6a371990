// Bouncers, meteors and voxel debris.
#include "lint/rules/rules.h"

namespace tickscope {
namespace {

// The key that the simulation blames if creating the type stops the game.
const Key* key_that_stops_launch(const Inspected& type) {
    const Simulation simulation = type.simulate();
    if (!simulation.start().halt) return nullptr;
    std::vector<Step> steps;
    simulation.start(Calc(steps));
    return steps.back().inputs.empty() ? nullptr : steps.back().inputs.front().key;
}

// Returns the key to blame, if any.
const Key* check_launch(const Inspected& type, const ThrownType& thrown, const Setting<double>* max_z) {
    const Key* cause = key_that_stops_launch(type);
    if (cause == thrown.max_xy_velocity.key) {
        type.report(
                "launch-xy-zero", thrown.max_xy_velocity,
                "{} leaves no range to pick a sideways speed from, so the game divides by zero and stops when it is "
                "thrown.",
                said(thrown.max_xy_velocity))
            .fix(thrown.max_xy_velocity, "0.5");
    } else if (cause == thrown.min_z_velocity.key) {
        Report report =
            type.report("launch-z-zero", max_z && !thrown.min_z_velocity.written() ? *max_z : thrown.min_z_velocity,
                        "{} is above {} by less than 2, so the game divides by zero and stops when it is thrown.",
                        said(thrown.min_z_velocity), max_z ? said(*max_z) : "an animation's fixed MaxZVel of 3.5");
        max_z ? report.fix(*max_z, value_text(*thrown.min_z_velocity)) : report.fix(thrown.min_z_velocity, "5.5");
    }
    return cause;
}

// The game frame in which its stages run out, if it is still flying then.
std::optional<Tick> vanishes_in_flight(const Simulation& simulation, const AnimType& keys) {
    constexpr Tick longest_flight = 2000;
    World world = simulation.start();
    while (!world.is_over() && world.frame < longest_flight) {
        Flight ahead = *std::get<Anim>(world.subject).flight;
        if (ahead.move(keys) != Flight::Outcome::Flying) break;
        simulation.step(world);
    }
    return world.gone_in;
}

void check_landing(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    const bool needs_loop_end = anim.passes > 1 || *keys.reverse;
    if (anim.endless() || anim.delay == 0 || keys.next->index || !anim.stages || (needs_loop_end && !anim.loop_end))
        return;
    // The launch is random, so several are tried.
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const auto gone = vanishes_in_flight(type.simulate({.seed = seed, .setup = {.offspring = false}}), keys);
        if (!gone) continue;
        type.report("bouncer-ends-in-air", *keys.meteor ? keys.meteor : keys.bouncer,
                    "can run out of stages before it lands, after {}. It then vanishes with no impact, damage or "
                    "ExpireAnim.",
                    count_of(*gone, "game frame"))
            .fix(keys.loop_count, -1)
            .with({.seed = seed})
            .lasting(*gone);
        return;
    }
}

}  // namespace

void check_bouncer(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    if (const Written max_z = type.find("MaxZVel"); max_z.entry)
        type.report_entry("bouncer-keys-unused", max_z, "has no effect: an animation does not read it, and takes 3.5.");
    if (!*keys.bouncer && !*keys.meteor) return;
    if (keys.elasticity.written()) {
        type.report("bouncer-keys-unused", keys.elasticity,
                    "{} gives no second bounce: an animation is removed at its first impact.", said(keys.elasticity));
    }
    if (!check_launch(type, keys, nullptr)) check_landing(type, anim);
}

void check_voxel(const Inspected& type, const VoxelAnimType& debris) {
    if (debris.normalized.written()) {
        type.report("voxel-normalized", debris.normalized,
                    "{} has no effect: debris takes the same path at every game speed.", said(debris.normalized));
    }
    if (check_launch(type, debris, &debris.max_z_velocity) != debris.min_spin.key) return;
    type.report("voxel-spin-zero", written_or(debris.min_spin, debris.max_spin),
                "{} is above {}, so the game divides by zero and stops when it is thrown.", said(debris.min_spin),
                said(debris.max_spin))
        .fix(debris.max_spin, value_text(*debris.min_spin));
}

}  // namespace tickscope
