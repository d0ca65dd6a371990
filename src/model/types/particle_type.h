// A ParticleType, the system that emits it, and the weapon that starts the system
// (docs/engine/particles.md, section 2; docs/engine/particle-systems.md, sections 1 and 5).
#pragma once

#include "model/types/object_type.h"

namespace tickscope {

struct ParticleType : ObjectType {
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

    // Sparks and railgun traces are single pixels, with no states and no SHP.
    bool is_pixel() const { return *behaviour == Behaviour::Spark || *behaviour == Behaviour::Railgun; }
    bool is_stepped() const { return *behaviour != Behaviour::None && !is_pixel(); }
};

struct ParticleSystemType : ObjectType {
    Setting<Behaviour> behaviour;
    Setting<Link> holds;
    Setting<int> lifetime, spawn_frames, spawn_radius, particle_cap, spark_spawn_frames;
    Setting<double> slowdown, spawn_cutoff, translucency_cutoff, spark_chance;
    Setting<Singles> spawn_direction;
    Setting<double> particles_per_coord, spiral_delta, spiral_radius, position_noise, movement_noise, velocity_noise;
    Setting<bool> laser;
    Setting<Integers> laser_colour;
};

struct WeaponType : ObjectType {
    Setting<Link> system;
    Setting<bool> fire_particles, spark_particles, railgun, charges;
    Setting<double> range, minimum_range;
    Setting<int> rate_of_fire;

    bool starts_system() const { return *fire_particles || *spark_particles || *railgun; }
};

}  // namespace tickscope
