// How a particle is drawn and recorded, alone or in a system (docs/engine/particles.md, section 7).
#pragma once

#include "kinds/particle/particle.h"
#include "scene/painter.h"
#include "sim/tracks.h"

namespace tickscope {

// A particle with no system, as the conformance vectors run it.
struct LoneParticle {
    Particle particle;
    Random random;
    bool operator==(const LoneParticle&) const = default;
};

ShownPicture particle_picture(const Mod& mod, const Particle& particle);
// Without the place and ID, which whoever holds it knows.
ActorPart particle_part(const Simulation& simulation, const Particle& particle);

void draw_particles(Painter& painter, std::span<const Particle> particles);

void record_particle(TrackRecorder& recorder, int track, const Particle& particle);

}  // namespace tickscope
