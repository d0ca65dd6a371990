#include "analysis/type_timings.h"

#include <algorithm>

#include "analysis/type_uses.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

TimedMotion motion_timed(const Simulation& simulation, const Motion& motion) {
    const std::vector<const ShapeFile*> files = shape_files_of(simulation.mod(), motion.type);
    return {.label = motion.label,
            .is_on_carrier = !motion.firer.empty(),
            .is_buildup = motion.name == "buildup",
            .is_assumed = std::ranges::any_of(files, &ShapeFile::assumed),
            .shots = motion.shots,
            .cycle = motion.time(motion_alone(simulation, motion), frames_to_look_ahead).value_or(Cycle{})};
}

}  // namespace

std::vector<TimedMotion> timed_motions(const ModPointer& mod, TypeId type, GameSpeed speed) {
    const Simulation simulation(mod, type, {speed});
    std::vector<TimedMotion> all;
    for (const Motion& motion : motions_of(*mod, type)) {
        if (!motion.is_distance && motion.firer.empty()) all.push_back(motion_timed(simulation, motion));
    }
    for (const TypeUse& use : uses_of(*mod, type)) {
        if (use.used.kind != TypeKind::Weapon) continue;
        // The last is that of the weapon alone.
        const std::vector<Motion> firings = motions_of(*mod, use.used);
        const auto own = std::ranges::find(firings.begin(), firings.end() - 1, mod->registry[type].id, &Motion::firer);
        all.push_back(motion_timed(simulation, *own));
        all.back().weapon_key = use.key;
    }
    return all;
}

TypeTimings type_timings(const ModPointer& mod, TypeId type, GameSpeed speed, const Mode& mode) {
    const double rate = frame_rate(mod->engine, speed, mode).per_second;
    const std::vector<TimedMotion> motions = timed_motions(mod, type, speed);
    // Between any nearer pair of speeds, some delay is rescaled to the same value.
    const std::vector<TimedMotion> fastest = timed_motions(mod, type, 0);
    const std::vector<TimedMotion> slowest = timed_motions(mod, type, slowest_speed);
    TypeTimings timings;
    for (std::size_t i = 0; i < motions.size(); ++i) {
        const TimedMotion& motion = motions[i];
        if (!motion.moves()) continue;
        const double length = motion.cycle.length();
        if (!timings.length) timings = {motion.label, motion.cycle.delay, length, length / rate, motion.is_assumed};
        if (motion.shots > 0 && !timings.shots_per_second) timings.shots_per_second = motion.shots * rate / length;
        if (motion.shots > 0 || motion.is_buildup) continue;
        const bool is_rescaled = fastest[i].cycle.delay != slowest[i].cycle.delay;
        timings.is_rescaled = timings.is_rescaled || is_rescaled;
        if (!is_rescaled && !timings.follows_speed()) timings.not_rescaled = motion.label;
    }
    return timings;
}

}  // namespace tickscope
