// A ParticleSystemType (docs/engine/particle-systems.md, section 1).
#pragma once

#include "kinds/particle/particle_type.h"

namespace tickscope {

struct ParticleSystemType : ObjectType {
    static constexpr TypeKind kind = TypeKind::ParticleSystem;

    Setting<Behaviour> behaviour;
    Setting<Link> holds;
    Setting<int> lifetime, spawn_frames, spawn_radius, particle_cap, spark_spawn_frames;
    Setting<double> slowdown, spawn_cutoff, translucency_cutoff, spark_chance;
    Setting<Singles> spawn_direction;
    Setting<double> particles_per_coord, spiral_delta, spiral_radius, position_noise, movement_noise, velocity_noise;
    Setting<bool> laser;
    Setting<Integers> laser_colour;

    std::vector<WeaponRange> fired_by;
};

const KeyTable<ParticleSystemType>& particle_system_keys();

// An index into the mod's particles. Empty for HoldsWhat=<none>.
inline std::optional<int> particle_held_by(const Mod& mod, const ParticleSystemType& system) {
    return system.holds.written() ? system.holds->index : nameless_particle(mod);
}

}  // namespace tickscope
