// Particle systems: emission that stops the game, never starts or never ends.
#include "lint/rules/rules.h"
#include "sim/playback.h"

namespace tickscope {
namespace {

// One turn with its particles thrown away, so that only the emitter's own arithmetic runs.
const ParticleSystem* take_empty_turn(const Simulation& simulation, World& world) {
    if (auto* system = std::get_if<ParticleSystem>(&world.subject)) system->particles.clear();
    simulation.step(world);
    return std::get_if<ParticleSystem>(&world.subject);
}

bool smoke_closes_at_once(const Inspected& type, const ParticleSystemType& keys) {
    const Simulation simulation = type.simulate();
    World world = simulation.start();
    const ParticleSystem* system = take_empty_turn(simulation, world);
    return !world.halt && (system ? system->gap > *keys.spawn_cutoff : *keys.lifetime != 1);
}

// The turn on which a drifting gap would be divided by.
std::optional<Tick> turn_with_no_gap(const Inspected& type, const ParticleSystemType& keys) {
    const auto nears_zero = [&](float gap) { return gap * *keys.slowdown < 0; };
    const Simulation simulation = type.simulate();
    World world = simulation.start();
    float gap = single(*keys.spawn_frames);
    while (nears_zero(gap) && world.frame < most_game_frames - 1) {
        const ParticleSystem* system = take_empty_turn(simulation, world);
        if (!system || world.halt || system->closing || system->gap == gap) break;
        gap = system->gap;
        if (truncate32(gap) == 0) return world.frame + 1;
    }
    return std::nullopt;
}

void check_smoke(const Inspected& type, const ParticleSystemType& system) {
    if (const auto turn = turn_with_no_gap(type, system)) {
        type.report(
                "smoke-gap-zero", system.slowdown,
                "{} shrinks the gap between puffs below 1 before the system closes, so the game divides by zero and "
                "stops in game frame {}.",
                said(system.slowdown), *turn)
            .fix(system.slowdown, value_text(-*system.slowdown))
            .lasting(*turn);
    }
    if (*system.spawn_radius == -1 && type.mod.particle_held_by(system)) {
        type.report("spawn-radius-crash", system.spawn_radius,
                    "{} makes the game divide by zero and stop at the first puff.", said(system.spawn_radius))
            .fix(system.spawn_radius, 0);
    }
    if (smoke_closes_at_once(type, system)) {
        type.report("smoke-closes-at-once", system.spawn_cutoff,
                    "{} is passed on the first turn, with {} and {}, so it gives one puff at most.",
                    said(system.spawn_cutoff), said(system.spawn_frames), said(system.slowdown));
    }
    if (*system.translucency_cutoff < *system.spawn_frames) {
        type.report("smoke-starts-faded", system.translucency_cutoff,
                    "{} is below {}, so every puff starts 25 more see-through than its type says.",
                    said(system.translucency_cutoff), said(system.spawn_frames))
            .fix(system.translucency_cutoff, *system.spawn_frames);
    }
}

void check_bursts(const Inspected& type, const ParticleSystemType& system) {
    const bool is_spark = *system.behaviour == Behaviour::Spark;
    if (is_spark ? *system.spark_spawn_frames <= 0 : *system.particles_per_coord <= 0) return;
    // The last turn always bursts.
    const Tick last_turn = is_spark ? *system.spark_spawn_frames : 1;
    if (is_spark && *system.particle_cap / 2 == 0) {
        type.report("spark-cap-zero", system.particle_cap,
                    "{} makes the game divide by zero and stop at the first burst. The least that works is 2.",
                    said(system.particle_cap))
            .fix(system.particle_cap, 2)
            .lasting(last_turn);
    }
    if (!type.mod.particle_held_by(system)) {
        type.report("holds-nothing-crash", system.holds,
                    "{} leaves it nothing to emit, so the game crashes at the first {}.", said(system.holds),
                    is_spark ? "burst" : "trace")
            .lasting(last_turn);
    }
}

void check_holding(const Inspected& type, const ParticleSystemType& system) {
    if (!system.holds.source) {
        type.report("holds-blank-particle", system.holds,
                    "has no HoldsWhat, so its particles are invisible and last one game frame.");
    }
    const auto held = system.holds->index;
    if (!held || type.mod.particles[*held].has_section) return;
    const std::string& name = type.mod.particles[*held].id;
    const bool is_written = SectionView(type.mod.layers.rules, name).exists();
    type.report("holds-blank-particle", system.holds, "{} {}, so its particles are invisible and last one game frame.",
                said(system.holds),
                is_written ? "is not in [Particles], and is created too late to read its section" : "has no section")
        .fix(is_written ? listing_type(type.mod, TypeKind::Particle, name) : std::nullopt);
}

void check_idle_keys(const Inspected& type, const ParticleSystemType& system) {
    if (const Written spawns = type.find("Spawns"); spawns.entry)
        type.report_entry("system-key-unused", spawns, "has no effect: nothing reads it.");
    if (system.particle_cap.written() && *system.behaviour != Behaviour::Spark && !type.is_set("OneFrameLight")) {
        type.report("system-key-unused", system.particle_cap,
                    "{} caps nothing: it only sizes a spark burst and dims a light.", said(system.particle_cap));
    }
}

}  // namespace

bool ends_by_itself(const Inspected& system) {
    const ParticleSystemType& keys = system.mod.particle_systems[system.id.index];
    if (*keys.lifetime > 0) return true;
    switch (*keys.behaviour) {
    case Behaviour::Railgun: return true;
    case Behaviour::Spark: return *keys.spark_spawn_frames > 0;
    case Behaviour::Smoke: return *keys.slowdown > 0 || smoke_closes_at_once(system, keys);
    default: return false;
    }
}

void check_emitter(const Inspected& type, const ParticleSystemType& system) {
    if (!system.has_section) return;
    const Behaviour behaviour = *system.behaviour;
    check_holding(type, system);
    check_idle_keys(type, system);
    if (behaviour == Behaviour::None && !system.behaviour.source)
        type.report("no-behaviour", system.behaviour,
                    "has no BehavesLike, so it emits nothing and freezes what it holds.");
    if ((behaviour == Behaviour::Fire || behaviour == Behaviour::Smoke) && *system.spawn_frames == 0) {
        type.report("spawn-frames-zero", system.spawn_frames,
                    "{} makes the game divide by zero and stop on the system's first turn.", said(system.spawn_frames))
            .fix(system.spawn_frames, 1);
    }
    if (behaviour == Behaviour::Smoke) check_smoke(type, system);
    if (behaviour == Behaviour::Spark || behaviour == Behaviour::Railgun) check_bursts(type, system);
    if (behaviour == Behaviour::Fire && *system.lifetime > 0 && *system.lifetime < *system.spawn_frames) {
        type.report("fire-can-emit-nothing", system.lifetime,
                    "{} is shorter than {}, and flames go by the game's clock, so some shots emit nothing.",
                    said(system.lifetime), said(system.spawn_frames))
            .fix(system.lifetime, *system.spawn_frames)
            .with({.setup = {.clock = 1}});
    }
    if (*system.lifetime > 0 && same_ignoring_case(system.id, "GasCloudSys")) {
        type.report("gas-cloud-lifetime", system.lifetime,
                    "{} ends the one system that all gas warheads share, so the game crashes at a later detonation, "
                    "according to the manual.",
                    said(system.lifetime))
            .fix(system.lifetime, -1);
    }
}

}  // namespace tickscope
