#include "sim/motion.h"

#include "sim/simulation.h"

namespace tickscope {

std::vector<Motion> motions_of(const Mod& mod, TypeId subject) {
    std::vector<Motion> motions = mod.kind_of(subject).motions(mod, subject.index);
    std::erase_if(motions, [](const Motion& motion) { return !motion.is_offered; });
    return motions;
}

Simulation motion_alone(const Simulation& simulation, const Motion& motion) {
    const Script& given = simulation.script();
    Script script{given.speed, given.seed, given.setup.with(created_late_field, false).with(offspring_field, false)};
    if (motion.prepare) motion.prepare(script);
    return simulation.with(motion.type, std::move(script));
}

OrHalt<Cycle> cycle_unless_halted(const World& world, const Cycle& cycle) {
    if (world.halt) return std::unexpected(*world.halt);
    return cycle;
}

}  // namespace tickscope
