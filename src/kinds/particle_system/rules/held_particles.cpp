// What goes wrong only when a particle is in a certain kind of system, its successors included.
#include "base/narrow.h"
#include "kinds/particle/particle_script.h"
#include "kinds/particle_system/rules/checks.h"
#include "kinds/particle_system/rules/shared.h"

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
    bool is_released = false;         // By an animation, into the gas system that the scenario shares.

    unsigned all_behaviours() const { return behaviours | (is_released ? bit(Behaviour::Gas) : 0); }
    bool include(Behaviour behaviour) const { return (behaviours & bit(behaviour)) != 0; }
    TypeId system(Behaviour behaviour) const {
        return {TypeKind::ParticleSystem, systems[static_cast<int>(behaviour)]};
    }
};

void mark_released(const Mod& mod, std::vector<Holders>& all) {
    for (int index = 0; std::cmp_less(index, mod.registry.all(TypeKind::Anim).size()); ++index) {
        const TypeId anim{TypeKind::Anim, index};
        for (const Companion& each : mod.kind_of(anim).companions(mod, index, anim)) {
            if (!each.type || each.type->kind != TypeKind::Particle) continue;
            for (std::optional at = each.type->index; at && !all[*at].is_released;
                 at = mod.type<ParticleType>(*at).next->index)
                all[*at].is_released = true;
        }
    }
}

std::vector<Holders> find_holders(const Mod& mod) {
    std::vector<Holders> all(mod.types<ParticleType>().size());
    for (int index = 0; std::cmp_less(index, mod.types<ParticleSystemType>().size()); ++index) {
        const ParticleSystemType& system = mod.type<ParticleSystemType>(index);
        const Behaviour behaviour = *system.behaviour;
        const bool emits =
            behaviour == Behaviour::Spark ? *system.spark_spawn_frames > 0 : behaviour != Behaviour::None;
        for (auto at = system.holds->index; emits && at && !all[*at].include(behaviour);) {
            all[*at].behaviours |= bit(behaviour);
            all[*at].systems[static_cast<int>(behaviour)] = index;
            at = (bit(behaviour) & makers_of_successors) != 0 ? mod.type<ParticleType>(*at).next->index : std::nullopt;
            if (at) all[*at].as_successor = index;
        }
    }
    if (mod.engine.has_animation_extensions) mark_released(mod, all);
    return all;
}

struct HoldersByParticle {
    explicit HoldersByParticle(const Mod& mod) : all(find_holders(mod)) {}
    std::vector<Holders> all;
};

struct HeldParticle {
    Inspected type;
    const ParticleType& particle;
    const Holders& holders;
};

// Every particle that has a section.
std::vector<HeldParticle> held_particles(Inspection& inspection, const Rule& rule) {
    const std::vector<Holders>& holders = inspection.once<HoldersByParticle>().all;
    std::vector<HeldParticle> held;
    for (const Inspected& type : inspection.types(TypeKind::Particle, rule)) {
        const ParticleType& particle = type.mod.type<ParticleType>(type.id.index);
        if (particle.has_section) held.push_back({type, particle, holders[type.id.index]});
    }
    return held;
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
            type.report(*key, "{} has no effect on a particle that behaves like {}.", key_and_value(*key),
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
    const unsigned either = own | holders.all_behaviours();
    check({&p.radius}, smoke, either);
    check({&p.next_offset}, gases | bit(Behaviour::Web), either);
    check({&p.x_velocity, &p.y_velocity, &p.z_velocity_range, &p.min_z_velocity}, bit(Behaviour::Spark), either);
    for (const std::string_view key : {"StartFrame", "NumLoopFrames"}) {
        if (const Written written = type.find(key); written.entry)
            type.report_entry(written, "has no effect: the game reads it and never uses it.");
    }
}

// A Smoke system's NextParticle chain, up to its end or to where it starts to loop.
struct SmokeChain {
    Inspected type;
    const ParticleSystemType& system;
    int last = 0;
    bool loops = false;
    int generations = 0;
    Count longest_life = 0;  // The greatest MaxEC, that of the loop included.
};

std::vector<SmokeChain> smoke_chains(Inspection& inspection, const Rule& rule) {
    const Mod& mod = *inspection.mod;
    std::vector<int> next;
    next.reserve(mod.types<ParticleType>().size());
    for (const ParticleType& particle : mod.types<ParticleType>()) next.push_back(particle.next->index.value_or(-1));
    const std::vector<bool> loops = on_a_cycle(next);
    std::vector<SmokeChain> chains;
    for (const Inspected& type : inspection.types(TypeKind::ParticleSystem, rule)) {
        const ParticleSystemType& system = mod.type<ParticleSystemType>(type.id.index);
        if (*system.behaviour != Behaviour::Smoke || !system.holds->index) continue;
        int at = *system.holds->index;
        int generations = 0;
        Count longest_life = *mod.type<ParticleType>(at).max_ec;
        for (; !loops[at] && next[at] >= 0; ++generations) {
            at = next[at];
            longest_life = std::max<Count>(longest_life, *mod.type<ParticleType>(at).max_ec);
        }
        for (int on = next[at]; loops[at] && on != at; on = next[on])
            longest_life = std::max<Count>(longest_life, *mod.type<ParticleType>(on).max_ec);
        chains.push_back({type, system, at, loops[at], generations, longest_life});
    }
    return chains;
}

void check_pixel_colours(const Inspected& type, const ParticleType& particle, const Holders& holders) {
    if (!particle.is_pixel() || particle.colours->size() > 1) return;
    const bool is_empty = particle.colours->empty();
    Report report = type.report(particle.colours, "{} gives it {}.", key_and_value(particle.colours),
                                is_empty ? "no colour, so the game crashes when one is first drawn"
                                         : "one colour, and the game blends towards a second, so it is arbitrary");
    const std::string colour = is_empty ? "(255,255,255)" : value_text(*particle.colours);
    report.lower_to(Severity::Warning, !is_empty).fix(particle.colours, text_of("{0},{0}", colour));
    // A system may never show one: a spark can hit the ground in its first turn.
    if (is_empty) {
        report.with({.setup = Setup().with(drawn_field, true)});
        return;
    }
    for (const Behaviour behaviour : behaviour_names.values()) {
        if (!holders.include(behaviour)) continue;
        report.play(holders.system(behaviour));
        return;
    }
}

constexpr ModCheck held_particle_table[]{
    {{"colour-list-empty", Severity::Error, "ColorList is empty",
      "Drawing a spark or railgun particle crashes. A warning for one entry, whose colour is arbitrary."},
     [](Inspection& inspection, const Rule& rule) {
         for (const auto& [type, particle, holders] : held_particles(inspection, rule))
             check_pixel_colours(type, particle, holders);
     }},

    {{"smoke-radius-zero", Severity::Error, "Smoke successors have no Radius",
      "With `NextParticle` in a Smoke system, a `Radius` below 8 divides by zero."},
     [](Inspection& inspection, const Rule& rule) {
         for (const auto& [type, particle, holders] : held_particles(inspection, rule)) {
             if (holders.include(Behaviour::Smoke) && particle.next->index && *particle.radius >= 0 &&
                 *particle.radius < 8) {
                 type.report(written_or(particle.radius, particle.next),
                             "has {} and {}. The Smoke system {} divides by Radius / 8, so the game stops when the "
                             "first one dies.",
                             key_and_value(particle.next), key_and_value(particle.radius),
                             type.mod.registry[holders.system(Behaviour::Smoke)].id)
                     .fix(particle.radius, 8)
                     .play(holders.system(Behaviour::Smoke))
                     .until_halt();
             }
         }
     }},

    {{"spark-velocity-zero", Severity::Error, "Spark's launch range is 0",
      "`XVelocity`, `YVelocity` or `ZVelocityRange` of 0 divides by zero."},
     [](Inspection& inspection, const Rule& rule) {
         for (const auto& [type, particle, holders] : held_particles(inspection, rule)) {
             for (const Setting<int>* range :
                  {&particle.x_velocity, &particle.y_velocity, &particle.z_velocity_range}) {
                 if (**range != 0 || !holders.include(Behaviour::Spark)) continue;
                 type.report(
                         *range,
                         "{} makes the game divide by zero and stop at the first burst of {}. For no spread, write 1.",
                         key_and_value(*range), type.mod.registry[holders.system(Behaviour::Spark)].id)
                     .fix(*range, 1)
                     .play(holders.system(Behaviour::Spark))
                     .until_halt();
             }
         }
     }},

    {{"flame-successor-crash", Severity::Error, "Damaging flame is a successor",
      "It belongs to no system, and hurting an object needs one."},
     [](Inspection& inspection, const Rule& rule) {
         if (inspection.mod->engine.successor_joins_its_system) return;
         for (const auto& [type, particle, holders] : held_particles(inspection, rule)) {
             if (holders.as_successor && *particle.behaviour == Behaviour::Fire && *particle.damage != 0 &&
                 *particle.max_dc > 0 && *particle.final_damage_state >= *particle.start_state) {
                 const TypeId system{TypeKind::ParticleSystem, *holders.as_successor};
                 type.report(particle.damage,
                             "deals {} as a NextParticle in {}. It then lacks the system that hurting an object needs, "
                             "so the game crashes (read in the engine's source, not run).",
                             key_and_value(particle.damage), type.mod.registry[system].id)
                     .play(system)
                     .with({.setup = Setup().with(occupied_field, true)})
                     .until_halt();
             }
         }
     }},

    {{"particle-key-unused", Severity::Note, "Key is unused", "This behaviour never reads it."},
     [](Inspection& inspection, const Rule& rule) {
         for (const auto& [type, particle, holders] : held_particles(inspection, rule)) {
             if (*particle.behaviour != Behaviour::None) check_unused_keys(type, particle, holders);
         }
     }},

    {system_key_unused_rule,
     [](Inspection& inspection, const Rule& rule) {
         for (const auto& [type, particle, holders] : held_particles(inspection, rule)) {
             if (*particle.behaviour == Behaviour::None) continue;
             if (particle.next->index && holders.behaviours != 0 &&
                 (holders.all_behaviours() & makers_of_successors) == 0) {
                 type.report(particle.next, "{} has no effect: Fire, Spark and Railgun systems make no successors.",
                             key_and_value(particle.next));
             }
         }
     }},

    {{"smoke-doubles", Severity::Warning, "Smoke doubles without limit",
      "A `NextParticle` chain loops, and each puff leaves two."},
     [](Inspection& inspection, const Rule& rule) {
         for (const auto& [type, system, last, loops, generations, longest_life] : smoke_chains(inspection, rule)) {
             if (!loops) continue;
             const ParticleType& looping = type.mod.type<ParticleType>(last);
             const Inspected particle = type.other({TypeKind::Particle, last});
             // Seventeen doublings pass the object limit, and a life is under twice MaxEC.
             particle
                 .report(looping.next,
                         "{} leads back to {}, and in the Smoke system {} each puff leaves two, so the smoke doubles "
                         "without limit.",
                         key_and_value(looping.next), looping.id, system.id)
                 .play(type.id)
                 .lasting((generations + 18) * 2 * longest_life);
         }
     }},

    {{"successor-turns-opaque", Severity::Warning, "Successors turn opaque",
      "Their translucency can pass 127 and wrap."},
     [](Inspection& inspection, const Rule& rule) {
         for (const auto& [type, system, last, loops, generations, longest_life] : smoke_chains(inspection, rule)) {
             const bool can_start_faded = *system.translucency_cutoff < *system.spawn_frames ||
                                          (*system.slowdown > 0 && *system.translucency_cutoff < *system.spawn_cutoff);
             const int translucency = s8(*type.mod.type<ParticleType>(*system.holds->index).translucency) +
                                      (can_start_faded ? 25 : 0) + 25 * generations;
             if (loops || generations == 0 || translucency == s8(translucency)) continue;
             type.report(system.holds,
                         "{} has {} of successors, each up to 25 more see-through. That can reach {}, which wraps, and "
                         "the puff turns solid.",
                         key_and_value(system.holds), count_of(generations, "generation"), translucency)
                 .lasting((generations + 1) * 2 * longest_life);
         }
     }},

    {{"particles-never-move", Severity::Warning, "Particles never move",
      "Spark and Railgun systems leave movement out."},
     [](Inspection& inspection, const Rule& rule) {
         for (const Inspected& type : inspection.types(TypeKind::ParticleSystem, rule)) {
             const ParticleSystemType& system = type.mod.type<ParticleSystemType>(type.id.index);
             if (!system.holds->index) continue;
             const Behaviour held = *type.mod.type<ParticleType>(*system.holds->index).behaviour;
             if ((bit(*system.behaviour) & pixels) != 0 &&
                 (bit(held) & (gases | bit(Behaviour::Fire) | bit(Behaviour::Smoke))) != 0) {
                 type.report(system.holds,
                             "{} behaves like {}, and a {} system leaves movement out, so they age but never move.",
                             key_and_value(system.holds), behaviour_names[held], behaviour_names[*system.behaviour]);
             }
         }
     }},
};

}  // namespace

ModChecks held_particle_checks() { return held_particle_table; }

}  // namespace tickscope
