#include "kinds/particle_system/particle_system_type.h"

namespace tickscope {

const KeyTable<ParticleSystemType>& particle_system_keys() {
    using T = ParticleSystemType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::behaviour, {"BehavesLike", Rules, as::behaviour, "",
            "How it emits: Smoke, Gas, WeakGas, Fire, Spark, Railgun or Web.", resets_in_later_layers}},
        {&T::holds, {"HoldsWhat", Rules, as::strict_name_of(TypeKind::Particle), "",
            "The particle that it emits.", resets_in_later_layers}},
        {&T::lifetime, {"Lifetime", Rules, as::integer, "-1",
            "Game frames in which it may emit; 0 or less never runs out."}},
        {&T::spawn_frames, {"SpawnFrames", Rules, as::integer, "1",
            "Game frames between flames or puffs. 0 stops the game."}},
        {&T::slowdown, {"Slowdown", Rules, as::single, "0", "Added to the gap between puffs in each game frame."}},
        {&T::spawn_cutoff, {"SpawnCutoff", Rules, as::single, "0", "The gap beyond which the smoke stops."}},
        {&T::translucency_cutoff, {"SpawnTranslucencyCutoff", Rules, as::single, "0",
            "The gap beyond which puffs start more see-through."}},
        {&T::spawn_radius, {"SpawnRadius", Rules, as::integer, "0", "How far from the source a puff may appear."}},
        {&T::particle_cap, {"ParticleCap", Rules, as::integer, "50", "The size of a spark burst. It caps nothing."}},
        {&T::spark_spawn_frames, {"SparkSpawnFrames", Rules, as::integer, "0",
            "Game frames in which it may throw sparks."}},
        {&T::spark_chance, {"SpawnSparkPercentage", Rules, as::decimal, "0",
            "The chance of a burst in each of those game frames, from 0 to 1."}},
        {&T::spawn_direction, {"SpawnDirection", Rules, as::direction, "0,0,0", "Bends the sparks' launch direction."}},
        {&T::particles_per_coord, {"ParticlesPerCoord", Rules, as::decimal, "0.1",
            "Railgun particles for each lepton of the trail."}},
        {&T::spiral_delta, {"SpiralDeltaPerCoord", Rules, as::decimal, "0.025",
            "The spiral's turn for each lepton, in radians."}},
        {&T::spiral_radius, {"SpiralRadius", Rules, as::decimal, "25", "The spiral's radius."}},
        {&T::position_noise, {"PositionPerturbationCoefficient", Rules, as::decimal, "0",
            "Scatters where railgun particles start."}},
        {&T::movement_noise, {"MovementPerturbationCoefficient", Rules, as::decimal, "0",
            "Scatters where railgun particles head."}},
        {&T::velocity_noise, {"VelocityPerturbationCoefficient", Rules, as::decimal, "0",
            "Ripples the speed of railgun particles."}},
        {&T::laser, {"Laser", Rules, as::boolean, "no", "Draw a line along the trail for 10 game frames."}},
        {&T::laser_colour, {"LaserColor", Rules, as::colour, "0,0,0", "The colour of that line."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
