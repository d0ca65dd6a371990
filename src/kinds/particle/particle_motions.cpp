#include "kinds/particle/particle_motions.h"

#include "kinds/particle/flame_reach.h"
#include "kinds/particle/particle_actor.h"
#include "kinds/particle/particle_interval.h"
#include "kinds/particle/particle_kind.h"

namespace tickscope {
namespace {

constexpr int longest_state_interval = 127;
constexpr int fastest_flame_tried = 100;
constexpr std::string_view approximate_reach_note =
    "This is for one object id and one distance. Without a seed it leaves out the random speed, 90% of Velocity on "
    "average. Under this engine the path is approximate.";
constexpr std::string_view reach_note =
    "This is for one object id and one distance. Without a seed it leaves out the random speed, 90% of Velocity on "
    "average.";

// `last` is the particle as it was last seen. Empty if it went by reaching EndStateAI.
std::optional<Cycle::CutShort> early_death(const Particle& last, const ParticleType& type, Tick gone_in) {
    if (*type.behaviour == Behaviour::Fire && last.speed <= 0)
        return Cycle::CutShort{gone_in - 1, "Deacc brings it to a stop and it goes out"};
    if (last.life == 1) return Cycle::CutShort{gone_in - 1, "MaxEC ends its life"};
    return std::nullopt;
}

// Plays it with an even id for the `frames` that its states would take.
std::optional<Cycle::CutShort> death_before_last_state(const Simulation& alone, Tick frames) {
    const ParticleType& type = alone.type<ParticleType>();
    Script script = alone.script();
    script.setup.set(object_id_field, first_object_id);
    const Simulation even = alone.with(alone.subject(), script);
    for (World world = even.start(); !world.is_over() && world.frame < frames;) {
        const Particle last = world.subject.as<LoneParticle>()->particle;
        even.step(world);
        if (!world.subject) return early_death(last, type, world.frame);
        const int state = world.subject.as<LoneParticle>()->particle.state;
        // Gas starts again from state 0 in the game frame in which it reaches the last.
        if (state >= *type.end_state || state < last.state) break;
    }
    return std::nullopt;
}

// With an even id, from StartStateAI to EndStateAI, if it lives that long.
OrHalt<Cycle> time_states(const Simulation& alone, Tick /*most_frames*/) {
    const ParticleType& type = alone.type<ParticleType>();
    const World world = alone.start();
    if (world.halt || !makes_step_test(type)) return cycle_unless_halted(world, {});
    const auto period = step_period(silently, world.subject.as<LoneParticle>()->particle.interval, first_object_id);
    if (!period) return std::unexpected(period.error());
    const Ticks delay = std::abs(*period);
    const int states = *type.end_state - *type.start_state;
    if (states <= 0) return Cycle{delay, delay};
    const Tick frames = Tick{states} * delay;
    return Cycle{delay, delay, frames, std::nullopt, death_before_last_state(alone, frames)};
}

OrHalt<Cycle> time_reach(const Simulation& alone, Tick /*most_frames*/) {
    const auto reach = flame_reach(alone);
    if (!reach) return std::unexpected(reach.error());
    const ParticleType& type = alone.type<ParticleType>();
    const int interval =
        particle_interval(silently, type, alone.mod().engine, alone.script().setup[target_field]).stored;
    for (const int id : {first_object_id, first_object_id + 1}) {
        if (makes_step_test(type)) TICKSCOPE_TRY(step_period(silently, interval, id));
    }
    return Cycle{interval, interval, reach->frame, reach->distance,
                 reach->reached ? std::nullopt : early_death(reach->flame, type, reach->frame)};
}

bool is_timed_by_flight(const ParticleType& type) { return *type.behaviour == Behaviour::Fire && *type.normalized; }

ValueRange intervals_to_try(const ParticleType& type) {
    return {longest_state_interval, [&type](int frames) {
                KeyChanges changes{{type.state_advance.key, value_text(frames)}};
                if (is_timed_by_flight(type)) changes.push_back({type.normalized.key, "no"});
                return changes;
            }};
}

std::vector<ValueRange> reaches_to_try(const ParticleType& type) {
    // A Normalized flame stretches its states to the flight, so its reach goes up and down with both of these.
    const bool rises = !is_timed_by_flight(type);
    const auto last_state = [&type](int states) {
        return KeyChanges{{type.final_damage_state.key, value_text(*type.start_state + states)}};
    };
    const auto velocity = [&type](int speed) { return KeyChanges{{type.velocity.key, value_text(speed)}}; };
    return {{*type.end_state - *type.start_state, last_state, rises},
            {fastest_flame_tried, velocity, rises},
            intervals_to_try(type)};
}

}  // namespace

std::vector<Motion> particle_motions(const Mod& mod, int index) {
    const ParticleType& type = mod.type<ParticleType>(index);
    if (!type.is_stepped()) return {};
    std::vector<Motion> motions{
        {.name = "states",
         .label = text_of("the states of {}, with an even object id", type.id),
         .type = {TypeKind::Particle, index},
         .normalized = &type.normalized,
         .solving_note = "With an odd object id each state takes one game frame more, so MaxEC may end it sooner.",
         .time = time_states,
         .values_to_try = [&type] { return std::vector{intervals_to_try(type)}; }}};
    if (*type.behaviour != Behaviour::Fire) return motions;
    motions.push_back({.name = "reach",
                       .label = text_of("where {} reaches FinalDamageState", type.id),
                       .type = {TypeKind::Particle, index},
                       .normalized = &type.normalized,
                       .is_distance = true,
                       .solving_note = mod.engine.has_approximate_paths ? approximate_reach_note : reach_note,
                       .time = time_reach,
                       .values_to_try = [&type] { return reaches_to_try(type); }});
    return motions;
}

std::vector<Motion> ParticleKind::motions(const Mod& mod, int index) const { return particle_motions(mod, index); }

}  // namespace tickscope
