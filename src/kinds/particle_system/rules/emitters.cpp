// Particle systems: emission that stops the game, never starts or never ends.
#include "kinds/particle/rules/shared.h"
#include "kinds/particle_system/particle_system.h"
#include "kinds/particle_system/rules/checks.h"
#include "kinds/particle_system/rules/shared.h"
#include "lint/shared_rules.h"
#include "sim/playback.h"

namespace tickscope {
namespace {

// One turn with its particles thrown away, so that only the emitter's own arithmetic runs.
const ParticleSystem* take_empty_turn(const Simulation& simulation, World& world) {
    if (auto* system = world.subject.as<ParticleSystem>()) system->particles.clear();
    simulation.step(world);
    return world.subject.as<ParticleSystem>();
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

constexpr TypeCheck<ParticleSystemType> emitter_table[]{
    {{"holds-blank-particle", Severity::Warning, "System holds a blank particle",
      "`HoldsWhat` is omitted, or names a type whose section is not read."},
     [](const Inspected& type, const ParticleSystemType& system) {
         if (!system.holds.source) {
             type.report(system.holds, "has no HoldsWhat, so its particles are invisible and last one game frame.");
         }
         const auto held = system.holds->index;
         if (!held || type.mod.type<ParticleType>(*held).has_section) return;
         const std::string& name = type.mod.type<ParticleType>(*held).id;
         const bool is_written = SectionView(type.mod.layers.rules, name).exists();
         type.report(
                 system.holds, "{} {}, so its particles are invisible and last one game frame.",
                 key_and_value(system.holds),
                 is_written ? "is not in [Particles], and is created too late to read its section" : "has no section")
             .fix(is_written ? listing_type(type.mod, TypeKind::Particle, name) : std::nullopt);
     }},

    {system_key_unused_rule,
     [](const Inspected& type, const ParticleSystemType& system) {
         if (const Written spawns = type.find("Spawns"); spawns.entry)
             type.report_entry(spawns, "has no effect: nothing reads it.");
         if (system.particle_cap.written() && *system.behaviour != Behaviour::Spark && !type.is_set("OneFrameLight")) {
             type.report(system.particle_cap, "{} caps nothing: it only sizes a spark burst and dims a light.",
                         key_and_value(system.particle_cap));
         }
     }},

    {no_behaviour_rule,
     [](const Inspected& type, const ParticleSystemType& system) {
         if (*system.behaviour != Behaviour::None || system.behaviour.source) return;
         type.report(system.behaviour, "has no BehavesLike, so it emits nothing and freezes what it holds.");
     }},

    {{"spawn-frames-zero", Severity::Error, "SpawnFrames is 0", "A Fire or Smoke system divides by zero as it starts."},
     [](const Inspected& type, const ParticleSystemType& system) {
         const Behaviour behaviour = *system.behaviour;
         if ((behaviour == Behaviour::Fire || behaviour == Behaviour::Smoke) && *system.spawn_frames == 0) {
             type.report(system.spawn_frames, "{} makes the game divide by zero and stop as the system starts.",
                         key_and_value(system.spawn_frames))
                 .fix(system.spawn_frames, 1);
         }
     }},

    {{"smoke-gap-zero", Severity::Error, "Slowdown brings the gap to 0",
      "The system divides by zero before it closes."},
     [](const Inspected& type, const ParticleSystemType& system) {
         if (*system.behaviour != Behaviour::Smoke) return;
         if (const auto turn = turn_with_no_gap(type, system)) {
             type.report(system.slowdown,
                         "{} shrinks the gap between puffs below 1, so the game divides by zero and stops in game "
                         "frame {}.",
                         key_and_value(system.slowdown), *turn)
                 .fix(system.slowdown, value_text(-*system.slowdown))
                 .lasting(*turn);
         }
     }},

    {{"spawn-radius-crash", Severity::Error, "SpawnRadius is -1", "Placing a puff divides by zero."},
     [](const Inspected& type, const ParticleSystemType& system) {
         if (*system.behaviour != Behaviour::Smoke) return;
         if (*system.spawn_radius == -1 && particle_held_by(type.mod, system)) {
             type.report(system.spawn_radius, "{} makes the game divide by zero and stop at the first puff.",
                         key_and_value(system.spawn_radius))
                 .fix(system.spawn_radius, 0);
         }
     }},

    {{"smoke-closes-at-once", Severity::Warning, "Smoke stops at once",
      "`SpawnFrames` plus `Slowdown` is already past `SpawnCutoff`."},
     [](const Inspected& type, const ParticleSystemType& system) {
         if (*system.behaviour != Behaviour::Smoke) return;
         if (smoke_closes_at_once(type, system)) {
             type.report(system.spawn_cutoff, "{} is passed at once, with {} and {}, so it gives one puff at most.",
                         key_and_value(system.spawn_cutoff), key_and_value(system.spawn_frames),
                         key_and_value(system.slowdown));
         }
     }},

    {{"smoke-starts-faded", Severity::Warning, "Every puff starts faded",
      "`SpawnTranslucencyCutoff` is below `SpawnFrames`."},
     [](const Inspected& type, const ParticleSystemType& system) {
         if (*system.behaviour != Behaviour::Smoke) return;
         if (*system.translucency_cutoff < *system.spawn_frames) {
             type.report(system.translucency_cutoff,
                         "{} is below {}, so every puff starts 25 more see-through than its type says.",
                         key_and_value(system.translucency_cutoff), key_and_value(system.spawn_frames))
                 .fix(system.translucency_cutoff, *system.spawn_frames);
         }
     }},

    {{"spark-cap-zero", Severity::Error, "ParticleCap is below 2", "Sizing a burst divides by zero."},
     [](const Inspected& type, const ParticleSystemType& system) {
         if (*system.behaviour != Behaviour::Spark || *system.spark_spawn_frames <= 0 || *system.particle_cap / 2 != 0)
             return;
         // The last turn always bursts.
         const Tick last_turn = *system.spark_spawn_frames;
         type.report(system.particle_cap,
                     "{} makes the game divide by zero and stop at the first burst. The least that works is 2.",
                     key_and_value(system.particle_cap))
             .fix(system.particle_cap, 2)
             .lasting(last_turn);
     }},

    {{"holds-nothing-crash", Severity::Error, "Nothing to emit",
      "A Spark or Railgun system with `HoldsWhat=<none>` crashes."},
     [](const Inspected& type, const ParticleSystemType& system) {
         const bool is_spark = *system.behaviour == Behaviour::Spark;
         if (!is_spark && *system.behaviour != Behaviour::Railgun) return;
         if (is_spark ? *system.spark_spawn_frames <= 0 : *system.particles_per_coord <= 0) return;
         // The last turn always bursts.
         const Tick last_turn = is_spark ? *system.spark_spawn_frames : 1;
         if (!particle_held_by(type.mod, system)) {
             type.report(system.holds, "{} leaves it nothing to emit, so the game crashes at the first {}.",
                         key_and_value(system.holds), is_spark ? "burst" : "trace")
                 .lasting(last_turn);
         }
     }},

    {{"fire-can-emit-nothing", Severity::Warning, "Some shots emit nothing",
      "`Lifetime` is shorter than `SpawnFrames`."},
     [](const Inspected& type, const ParticleSystemType& system) {
         const Behaviour behaviour = *system.behaviour;
         if (behaviour == Behaviour::Fire && *system.lifetime > 0 && *system.lifetime < *system.spawn_frames) {
             type.report(system.lifetime,
                         "{} is shorter than {}, and flames go by the game's clock, so some shots emit nothing.",
                         key_and_value(system.lifetime), key_and_value(system.spawn_frames))
                 .fix(system.lifetime, *system.spawn_frames)
                 .with({.setup = Setup().with(clock_field, 1)});
         }
     }},

    {{"gas-cloud-lifetime", Severity::Error, "GasCloudSys has a Lifetime",
      "A later gas warhead crashes, according to the manual. Not simulated.", Simulated::No},
     [](const Inspected& type, const ParticleSystemType& system) {
         if (*system.lifetime > 0 && same_ignoring_case(system.id, "GasCloudSys")) {
             type.report(system.lifetime,
                         "{} ends the system that all gas warheads share, so the game crashes at a later blast, "
                         "according to the manual.",
                         key_and_value(system.lifetime))
                 .fix(system.lifetime, -1);
         }
     }},

    {layer_resets_key_rule,
     [](const Inspected& type, const ParticleSystemType& system) {
         check_reset(type, system.behaviour, "no behaviour");
         check_reset(type, system.holds, "a blank particle");
     }},
};

}  // namespace

TypeChecks<ParticleSystemType> emitter_checks() { return emitter_table; }

bool ends_by_itself(const Inspected& system) {
    const ParticleSystemType& keys = system.mod.type<ParticleSystemType>(system.id.index);
    if (*keys.lifetime > 0) return true;
    switch (*keys.behaviour) {
    case Behaviour::Railgun: return true;
    case Behaviour::Spark: return *keys.spark_spawn_frames > 0;
    case Behaviour::Smoke: return *keys.slowdown > 0 || smoke_closes_at_once(system, keys);
    default: return false;
    }
}

}  // namespace tickscope
