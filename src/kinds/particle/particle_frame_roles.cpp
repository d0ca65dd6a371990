// Which frames a particle asks for.
#include "kinds/particle/particle_actor.h"
#include "kinds/particle/particle_kind.h"

namespace tickscope {

// Plays it with a step in every game frame, and with life and speed to spare.
void ParticleKind::add_frame_roles(FrameRoleFinder& finder, int index) const {
    constexpr int particle_states = 256;
    constexpr int facing_banks = 4;
    const ParticleType& type = finder.mod.type<ParticleType>(index);
    const Simulation alone = finder.simulation.with({facts.id, index}, {});
    finder.ask(type.file, type.id, nothing_drawn, FrameRole::Healthy);
    World world = alone.start();
    for (; !world.is_over() && world.frame <= particle_states; alone.step(world)) {
        Particle& particle = world.subject.as<LoneParticle>()->particle;
        for (int bank = 0; bank < (*type.behaviour == Behaviour::Fire ? facing_banks : 1); ++bank) {
            particle.bank = bank;
            finder.ask(type.file, type.id, particle.shape(silently, finder.mod), FrameRole::Healthy);
        }
        particle.interval = 1;
        particle.life = 2;
        particle.speed = single(*type.velocity);
    }
}

}  // namespace tickscope
