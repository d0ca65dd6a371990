#include "kinds/particle/flame_reach.h"

#include "kinds/particle/particle_actor.h"

namespace tickscope {

OrHalt<FlameReach> follow_flame(const Simulation& simulation, int state, Tick most_frames) {
    FlameReach reach;
    World world = simulation.start();
    for (; !world.is_over() && world.frame < most_frames; simulation.step(world)) {
        reach.flame = world.subject.as<LoneParticle>()->particle;
        reach.reached = reach.flame.state >= state;
        if (reach.reached) break;
    }
    if (world.halt) return std::unexpected(*world.halt);
    reach.frame = world.frame;
    reach.distance = truncate32(course_of(reach.flame.position - simulation.script().setup[origin_field]).length);
    return reach;
}

OrHalt<FlameReach> flame_reach(const Simulation& simulation) {
    const ParticleType& type = simulation.type<ParticleType>();
    return follow_flame(simulation, *type.final_damage_state, frames_to_look_ahead);
}

}  // namespace tickscope
