// How each behaviour of particle system emits (docs/engine/particle-systems.md, section 3).
#include <numbers>

#include "base/toward_zero.h"
#include "kinds/particle_system/particle_system.h"
#include "kinds/particle_system/particle_system_type.h"

namespace tickscope {
namespace {

OrHalt<bool> emission_is_due(const Calc& calc, const ParticleSystemType& keys, Tick clock, int gap) {
    if (gap == 0) {
        return stop(calc, HaltKind::DivideByZero,
                    text_of("{} divides the clock by its gap between particles, which is 0.", keys.id),
                    keys.spawn_frames);
    }
    const bool due = clock % gap == 0;
    calc.decide("{}", due ? "Emits a particle" : "Emits nothing")
        .formula("it emits when the game's clock divides evenly by the gap")
        .numbers("{} / {} leaves {}", clock, gap, clock % gap)
        .from(keys.spawn_frames);
    return due;
}

Vector spark_velocity(const ParticleType& spark, const Singles& bend, Random& random) {
    const double x = random.rem(*spark.x_velocity);
    const double y = random.rem(*spark.y_velocity);
    const double z = *spark.min_z_velocity + std::abs(static_cast<double>(random.rem(*spark.z_velocity_range)));
    const float length = course_of(x, y, z).length;
    const Vector heading = course_of(single(x + bend[0]), single(y + bend[1]), single(z + bend[2])).direction;
    return {heading.x * length, heading.y * length, heading.z * length};
}

}  // namespace

Coord flame_sway(Coord from, Coord aim, Tick clock) {
    // By compass sector, clockwise from north.
    constexpr Coord pushes[]{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const Coord offset = aim - from;
    const double eighths = std::atan2(offset.x, -static_cast<double>(offset.y)) / (std::numbers::pi / 4);
    const Coord push = pushes[offset.x == 0 && offset.y == 0 ? 4 : std::lround(eighths) & 7];
    const int wave = truncate32(12 * std::sin(static_cast<double>(clock % 500) / 8) + 0.49);
    const int sway = course_of(offset).length < 200 ? 4 * wave / 3 : 4 * wave;
    return {sway * push.x, sway * push.y, 0};
}

OrHalt<void> ParticleSystem::emit_flame(const Calc& calc, const Turn& turn) {
    const ParticleSystemType& keys = turn.mod.type<ParticleSystemType>(type);
    const auto due = emission_is_due(calc, keys, turn.clock, *keys.spawn_frames);
    if (!due) return std::unexpected(due.error());
    if (!*due || !particle_held_by(turn.mod, keys)) return {};
    TICKSCOPE_TRY(emit(calc, turn, position + Coord{0, 0, 1}, aim + flame_sway(position, aim, turn.clock)));
    calc.step("The new flame's interval")
        .because("Each flame works it out from its own aim, which sways.")
        .gives(particles.back().interval, Unit::GameFrames);
    const int older_after_it = std::abs(random.rem(std::min<std::int64_t>(std::ssize(particles), 4)));
    std::rotate(particles.end() - 1 - older_after_it, particles.end() - 1, particles.end());
    return {};
}

OrHalt<void> ParticleSystem::emit_puff(const Calc& calc, const Turn& turn) {
    const ParticleSystemType& keys = turn.mod.type<ParticleSystemType>(type);
    const auto due = closing ? false : emission_is_due(calc, keys, turn.clock, truncate32(gap));
    if (!due) return std::unexpected(due.error());
    if (*due && particle_held_by(turn.mod, keys)) {
        const std::int64_t reach = std::int64_t{*keys.spawn_radius} + 1;
        if (reach == 0)
            return stop(calc, HaltKind::DivideByZero, "Placing a puff divides by SpawnRadius + 1, which is 0.",
                        keys.spawn_radius);
        TICKSCOPE_TRY(emit(calc, turn, position + Coord{random.rem(reach), random.rem(reach), 10}, aim));
        Particle& puff = particles.back();
        if (gap > *keys.translucency_cutoff) puff.translucency = s8(puff.translucency + 25);
        puff.speed = std::max(puff.speed - single(double{gap} - *keys.spawn_frames) * 0.35F, 2.0F);
    }
    gap = single(turn.mod.engine.rounds_toward_zero ? leading_bits(sum_toward_zero(gap, *keys.slowdown), 24)
                                                    : gap + *keys.slowdown);
    if (gap > *keys.spawn_cutoff) close(calc, "The gap between puffs has passed SpawnCutoff.");
    return {};
}

OrHalt<void> ParticleSystem::emit_sparks(const Calc& calc, const Turn& turn) {
    const ParticleSystemType& keys = turn.mod.type<ParticleSystemType>(type);
    if (spark_frames <= 0) return {};
    const bool bursts = spark_frames == 1 || random.real(0, 1) <= *keys.spark_chance;
    if (--spark_frames == 0) close(calc, "SparkSpawnFrames has run out.");
    if (!bursts) return {};

    const int half = *keys.particle_cap / 2;
    if (half == 0)
        return stop(calc, HaltKind::DivideByZero, "Sizing a burst divides by ParticleCap / 2, which is 0.",
                    keys.particle_cap);
    const int count = calc.step("Sparks in this burst")
                          .formula("ParticleCap / 2, plus a random number below that")
                          .from(keys.particle_cap)
                          .gives(half + std::abs(random.rem(half)));
    for (int i = 0; i < count; ++i) {
        TICKSCOPE_TRY(emit(calc, turn, position, position));
        const ParticleType& spark = turn.mod.type<ParticleType>(particles.back().type);
        if (*spark.x_velocity == 0 || *spark.y_velocity == 0 || *spark.z_velocity_range == 0) {
            return stop(calc, HaltKind::DivideByZero,
                        "Launching a spark divides by XVelocity, YVelocity and ZVelocityRange, and one of them is 0.",
                        spark.x_velocity, spark.y_velocity, spark.z_velocity_range);
        }
        particles.back().direction = spark_velocity(spark, *keys.spawn_direction, random);
    }
    return {};
}

OrHalt<void> ParticleSystem::lay_trace(const Calc& calc, const Turn& turn) {
    const ParticleSystemType& keys = turn.mod.type<ParticleSystemType>(type);
    const Coord line = aim - position;
    const double distance = std::trunc(course_of(line).length);
    const double heading = std::atan2(line.y, line.x);
    const double elevation = std::atan2(line.z, std::hypot(line.x, line.y));
    const double wanted = turn.mod.engine.rounds_toward_zero ? product_toward_zero(distance, *keys.particles_per_coord)
                                                             : distance * *keys.particles_per_coord;
    const int count = calc.step("Particles in the trail")
                          .formula("distance × ParticlesPerCoord, fraction dropped")
                          .numbers("{} × {:.7g}", distance, *keys.particles_per_coord)
                          .from(keys.particles_per_coord)
                          .gives(truncate32(wanted));
    double ripple = 0;
    for (int i = 0; i < count; ++i) {
        const double share = static_cast<double>(i) / count;
        const double angle = distance * share * *keys.spiral_delta + elevation;
        const auto outward = [&](double scale, double noise) {
            return std::array{-std::sin(heading) * std::cos(angle) * scale + random.real(-0.5, 0.5) * noise,
                              std::cos(heading) * std::cos(angle) * scale + random.real(-0.5, 0.5) * noise,
                              std::sin(angle) * scale + random.real(-0.5, 0.5) * noise};
        };
        const auto [x, y, z] = outward(*keys.spiral_radius, *keys.position_noise);
        const Coord origin = Coord{truncate32(position.x + line.x * share), truncate32(position.y + line.y * share),
                                   truncate32(position.z + line.z * share)} +
                             Coord{truncate32(x), truncate32(y), truncate32(z)};
        TICKSCOPE_TRY(emit(calc, turn, origin, origin));
        const auto [ux, uy, uz] = outward(1, *keys.movement_noise);
        // The lower limit really is the movement coefficient.
        ripple = std::max(std::min((ripple + random.real(-0.5, 0.5)) * *keys.velocity_noise / 2, *keys.velocity_noise),
                          -*keys.movement_noise);
        Particle& particle = particles.back();
        particle.direction = course_of(ux, uy, uz).direction;
        particle.speed = single(*turn.mod.type<ParticleType>(particle.type).velocity + ripple);
    }
    close(calc, "A railgun lays its whole trail at once.");
    return {};
}

}  // namespace tickscope
