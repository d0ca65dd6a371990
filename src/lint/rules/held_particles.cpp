// What goes wrong only when a particle is in a certain kind of system, its successors included.
#include "lint/rules/rules.h"

namespace tickscope {
namespace {

constexpr unsigned bit(Behaviour behaviour) { return 1U << static_cast<int>(behaviour); }

constexpr unsigned gases = bit(Behaviour::Gas) | bit(Behaviour::WeakGas);
constexpr unsigned pixels = bit(Behaviour::Spark) | bit(Behaviour::Railgun);
constexpr unsigned makers_of_successors = gases | bit(Behaviour::Web) | bit(Behaviour::Smoke);

// The systems in which a particle type can appear: the first of each behaviour.
struct Holders {
    unsigned behaviours = 0;
    std::array<int, behaviour_names.words.size()> systems{};
    std::optional<int> as_successor;  // A system that makes it from another particle.

    bool include(Behaviour behaviour) const { return (behaviours & bit(behaviour)) != 0; }
    TypeId system(Behaviour behaviour) const {
        return {TypeKind::ParticleSystem, systems[static_cast<int>(behaviour)]};
    }
};

std::vector<Holders> find_holders(const Mod& mod) {
    std::vector<Holders> all(mod.particles.size());
    for (int index = 0; std::cmp_less(index, mod.particle_systems.size()); ++index) {
        const ParticleSystemType& system = mod.particle_systems[index];
        const Behaviour behaviour = *system.behaviour;
        const bool emits =
            behaviour == Behaviour::Spark ? *system.spark_spawn_frames > 0 : behaviour != Behaviour::None;
        for (auto at = system.holds->index; emits && at && !all[*at].include(behaviour);) {
            all[*at].behaviours |= bit(behaviour);
            all[*at].systems[static_cast<int>(behaviour)] = index;
            at = (bit(behaviour) & makers_of_successors) != 0 ? mod.particles[*at].next->index : std::nullopt;
            if (at) all[*at].as_successor = index;
        }
    }
    return all;
}

void check_pixel_colours(const Inspected& type, const ParticleType& particle, const Holders& holders) {
    if (!particle.is_pixel() || particle.colours->size() > 1) return;
    const bool is_empty = particle.colours->empty();
    Report report =
        type.report("colour-list-empty", particle.colours, "{} gives it {}.", said(particle.colours),
                    is_empty ? "no colour, so the game crashes when one is first drawn"
                             : "one colour, and the game blends towards a second, so the colour is arbitrary");
    const std::string colour = is_empty ? "(255,255,255)" : value_text(*particle.colours);
    report.lower_to(Severity::Warning, !is_empty).fix(particle.colours, text_of("{0},{0}", colour));
    // A system may never show one: a spark can hit the ground in its first turn.
    if (is_empty) {
        report.with({.setup = {.drawn = true}});
        return;
    }
    for (const Behaviour behaviour : behaviour_names.values()) {
        if (!holders.include(behaviour)) continue;
        report.play(holders.system(behaviour));
        return;
    }
}

void check_crashes_in_systems(const Inspected& type, const ParticleType& particle, const Holders& holders) {
    const auto name_of_system = [&](Behaviour behaviour) { return type.mod.registry[holders.system(behaviour)].id; };
    if (holders.include(Behaviour::Smoke) && particle.next->index && *particle.radius >= 0 && *particle.radius < 8) {
        type.report(
                "smoke-radius-zero", written_or(particle.radius, particle.next),
                "has {} and {}. The Smoke system {} divides by Radius / 8 to place successors, so the game stops when "
                "the first one dies.",
                said(particle.next), said(particle.radius), name_of_system(Behaviour::Smoke))
            .fix(particle.radius, 8)
            .play(holders.system(Behaviour::Smoke))
            .until_halt();
    }
    for (const Setting<int>* range : {&particle.x_velocity, &particle.y_velocity, &particle.z_velocity_range}) {
        if (**range != 0 || !holders.include(Behaviour::Spark)) continue;
        type.report("spark-velocity-zero", *range,
                    "{} makes the game divide by zero and stop at the first burst of {}. For no spread, write 1.",
                    said(*range), name_of_system(Behaviour::Spark))
            .fix(*range, 1)
            .play(holders.system(Behaviour::Spark))
            .until_halt();
    }
    if (holders.as_successor && *particle.behaviour == Behaviour::Fire && *particle.damage != 0 &&
        *particle.max_dc > 0 && *particle.final_damage_state >= *particle.start_state) {
        const TypeId system{TypeKind::ParticleSystem, *holders.as_successor};
        type.report(
                "flame-successor-crash", particle.damage,
                "deals {} as a NextParticle successor in {}. A successor has no owning system, and hurting an object "
                "asks for one, so the game crashes (read in the engine's source, not run).",
                said(particle.damage), type.mod.registry[system].id)
            .play(system)
            .with({.setup = {.occupied = true}})
            .until_halt();
    }
}

void check_unused_keys(const Inspected& type, const ParticleType& particle, const Holders& holders) {
    constexpr unsigned fire = bit(Behaviour::Fire);
    constexpr unsigned smoke = bit(Behaviour::Smoke);
    constexpr unsigned hurting = fire | bit(Behaviour::Gas);
    constexpr unsigned stepped = fire | makers_of_successors;
    const unsigned own = bit(*particle.behaviour);
    const auto check = [&](std::initializer_list<const Origin*> keys, unsigned users, unsigned present) {
        for (const Origin* key : keys) {
            if (!key->written() || (users & present) != 0) continue;
            type.report("particle-key-unused", *key, "{} has no effect on a particle that behaves like {}.", said(*key),
                        behaviour_names[*particle.behaviour]);
        }
    };
    const ParticleType& p = particle;
    check({&p.normalized, &p.final_damage_state, &p.translucent_25_state, &p.translucent_50_state}, fire, own);
    check({&p.start_state, &p.end_state, &p.state_advance, &p.delete_on_state_limit, &p.image, &p.translucency},
          stepped, own);
    check({&p.velocity}, fire | smoke | bit(Behaviour::Railgun), own);
    check({&p.deacc}, fire | smoke, own);
    check({&p.max_dc, &p.damage}, hurting, own);
    check({&p.warhead}, hurting | bit(Behaviour::Web), own);
    check({&p.wind_effect}, gases | smoke, own);
    check({&p.colours, &p.start_colour_1, &p.start_colour_2, &p.colour_speed}, pixels, own);
    // The system reads these, whatever the particle behaves like.
    const unsigned either = own | holders.behaviours;
    check({&p.radius}, smoke, either);
    check({&p.next_offset}, gases | bit(Behaviour::Web), either);
    check({&p.x_velocity, &p.y_velocity, &p.z_velocity_range, &p.min_z_velocity}, bit(Behaviour::Spark), either);
    for (const std::string_view key : {"StartFrame", "NumLoopFrames"}) {
        if (const Written written = type.find(key); written.entry)
            type.report_entry("particle-key-unused", written, "has no effect: the game reads it and never uses it.");
    }
    if (particle.next->index && holders.behaviours != 0 && (holders.behaviours & makers_of_successors) == 0) {
        type.report("system-key-unused", particle.next,
                    "{} has no effect: Fire, Spark and Railgun systems make no successors.", said(particle.next));
    }
}

void check_smoke_chain(const Inspected& type, const ParticleSystemType& system, const std::vector<bool>& loops) {
    const Mod& mod = type.mod;
    int at = *system.holds->index;
    const bool can_start_faded = *system.translucency_cutoff < *system.spawn_frames ||
                                 (*system.slowdown > 0 && *system.translucency_cutoff < *system.spawn_cutoff);
    int translucency = s8(*mod.particles[at].translucency) + (can_start_faded ? 25 : 0);
    int generations = 0;
    Count longest_life = *mod.particles[at].max_ec;
    for (; !loops[at] && mod.particles[at].next->index; ++generations) {
        at = *mod.particles[at].next->index;
        longest_life = std::max<Count>(longest_life, *mod.particles[at].max_ec);
        translucency += 25;
    }
    if (loops[at]) {
        const ParticleType& looping = mod.particles[at];
        for (int on = *looping.next->index; on != at; on = *mod.particles[on].next->index)
            longest_life = std::max<Count>(longest_life, *mod.particles[on].max_ec);
        // Seventeen doublings pass the object limit, and a life is under twice MaxEC.
        const Inspected particle(type.inspection, {TypeKind::Particle, at});
        particle
            .report(
                "smoke-doubles", looping.next,
                "{} leads back to {}, and in the Smoke system {} each puff leaves two, so the smoke doubles without "
                "limit.",
                said(looping.next), looping.id, system.id)
            .play(type.id)
            .lasting((generations + 18) * 2 * longest_life);
    } else if (generations > 0 && translucency != s8(translucency)) {
        type.report("successor-turns-opaque", system.holds,
                    "{} has {} of successors, each up to 25 more see-through. That can reach {}, which wraps, and the "
                    "puff turns solid.",
                    said(system.holds), count_of(generations, "generation"), translucency)
            .lasting((generations + 1) * 2 * longest_life);
    }
}

}  // namespace

void check_held_particles(Inspection& inspection) {
    const Mod& mod = *inspection.mod;
    const std::vector<Holders> holders = find_holders(mod);
    std::vector<int> next;
    for (int index = 0; std::cmp_less(index, mod.particles.size()); ++index) {
        const ParticleType& particle = mod.particles[index];
        next.push_back(particle.next->index.value_or(-1));
        if (!particle.has_section) continue;
        const Inspected type(inspection, {TypeKind::Particle, index});
        check_pixel_colours(type, particle, holders[index]);
        check_crashes_in_systems(type, particle, holders[index]);
        if (*particle.behaviour != Behaviour::None) check_unused_keys(type, particle, holders[index]);
    }
    const std::vector<bool> loops = on_a_cycle(next);
    for (int index = 0; std::cmp_less(index, mod.particle_systems.size()); ++index) {
        const ParticleSystemType& system = mod.particle_systems[index];
        if (!system.holds->index) continue;
        const Inspected type(inspection, {TypeKind::ParticleSystem, index});
        const Behaviour held = *mod.particles[*system.holds->index].behaviour;
        if (*system.behaviour == Behaviour::Smoke) check_smoke_chain(type, system, loops);
        if ((bit(*system.behaviour) & pixels) != 0 &&
            (bit(held) & (gases | bit(Behaviour::Fire) | bit(Behaviour::Smoke))) != 0) {
            type.report("particles-never-move", system.holds,
                        "{} behaves like {}, and a {} system leaves movement out, so they age but never move.",
                        said(system.holds), behaviour_names[held], behaviour_names[*system.behaviour]);
        }
    }
}

}  // namespace tickscope
