// Everything that a simulation holds at one game frame. It is a plain value: copying it is a snapshot.
#pragma once

#include <variant>

#include "sim/particle_system.h"
#include "sim/structure.h"
#include "sim/voxel.h"

namespace tickscope {

// A particle with no system, as the conformance vectors run it.
struct LoneParticle {
    Particle particle;
    Random random;
    bool operator==(const LoneParticle&) const = default;
};

struct World {
    Tick frame = 0;
    GameSpeed speed = default_speed;
    // Empty once the subject has gone, and for a kind that is not played.
    std::variant<std::monostate, Structure, Anim, LoneParticle, ParticleSystem, Voxel> subject;
    std::vector<Anim> offspring;  // Trailers and the like, in order of arrival.
    Random random;
    std::optional<Halt> halt;     // It happened in `frame`.
    std::optional<Tick> gone_in;  // The game frame in which the subject was removed.

    // Nothing more will happen.
    bool is_over() const { return halt || (subject.index() == 0 && offspring.empty()); }
    std::size_t live_objects() const;

    bool operator==(const World&) const = default;
};

}  // namespace tickscope
