// A ParticleType (docs/engine/particles.md, section 2).
#pragma once

#include "sim/kind.h"

namespace tickscope {

struct ParticleType : ObjectType {
    static constexpr TypeKind kind = TypeKind::Particle;

    Setting<Behaviour> behaviour;
    Setting<bool> normalized, delete_on_state_limit;
    Setting<int> max_ec, start_state, end_state, state_advance, final_damage_state;
    Setting<double> velocity, deacc, colour_speed;
    Setting<int> max_dc, damage, translucency, translucent_25_state, translucent_50_state, wind_effect, radius;
    Setting<int> x_velocity, y_velocity, z_velocity_range, min_z_velocity;
    Setting<Link> warhead, next;
    Setting<Integers> next_offset, start_colour_1, start_colour_2;
    Setting<Colours> colours;

    ShapeFile file;
    std::vector<WeaponRange> fired_by;

    // Sparks and railgun traces are single pixels, with no states and no SHP.
    bool is_pixel() const { return *behaviour == Behaviour::Spark || *behaviour == Behaviour::Railgun; }
    bool is_stepped() const { return *behaviour != Behaviour::None && !is_pixel(); }
};

const KeyTable<ParticleType>& particle_keys();

// The mod's particles end with one more than the registry has: the nameless type of a system without HoldsWhat.
inline int nameless_particle(const Mod& mod) { return static_cast<int>(mod.types<ParticleType>().size()) - 1; }

// Whether the target makes any difference to a particle or a system that behaves so.
constexpr bool is_aimed(Behaviour behaviour) { return behaviour == Behaviour::Fire || behaviour == Behaviour::Railgun; }

}  // namespace tickscope
