#include "workbench/cycle.h"

#include "sim/flame_reach.h"
#include "timing/particle_interval.h"
#include "workbench/what_if.h"

namespace tickscope {
namespace {

// By then a placed structure has taken up its guard job, which may ask for idle.
constexpr Tick settled_frame = 3;

bool is_endless(const AnimType& type) { return passes_at_creation(silently, type, 1) == endless_passes; }

Motion anim_motion(const Mod& mod, int index, std::string_view slot = {}) {
    const AnimType& type = mod.anims[index];
    std::string label = text_of("one {} of {}", is_endless(type) ? "pass" : "play", type.id);
    if (*type.ping_pong) label = text_of("{} there and back", type.id);
    if (!slot.empty()) label += text_of(" ({})", slot);
    if (type.next->index && !is_endless(type) && !*type.ping_pong) label += ", up to its Next";
    return {Motion::Kind::Anim, {TypeKind::Anim, index}, {}, label};
}

std::vector<Motion> structure_motions(const Mod& mod, TypeId subject) {
    const BuildingType& type = mod.buildings[subject.index];
    std::vector<Motion> motions;
    const auto add_sequence = [&](Sequence sequence) {
        motions.push_back({Motion::Kind::Sequence, subject, sequence,
                           text_of("one cycle of the {} sequence", sequence_names[sequence])});
    };
    if (*type.idle.count > 1) add_sequence(Sequence::Idle);
    for (const Slot slot : slot_names.values()) {
        const auto anim = type.attachment(slot).anim->index;
        const bool is_dictated = slot == Slot::Turret || (slot == Slot::Special && *type.silo_damage);
        if (anim && !is_dictated) motions.push_back(anim_motion(mod, *anim, slot_names[slot]));
    }
    for (const Sequence sequence : {Sequence::Active, Sequence::Aux1, Sequence::Aux2}) {
        if (*type.written(sequence).count > 1) add_sequence(sequence);
    }
    if (type.buildup_file.exists())
        motions.push_back({Motion::Kind::Buildup, subject, Sequence::Construction, "the buildup"});
    return motions;
}

OrHalt<Cycle> outcome(const World& world, const Cycle& cycle) {
    if (world.halt) return std::unexpected(*world.halt);
    return cycle;
}

OrHalt<Cycle> time_anim(const Simulation& alone, Tick most_frames) {
    World world = alone.start();
    if (world.halt) return outcome(world, {});
    Anim* anim = std::get_if<Anim>(&world.subject);
    Cycle cycle{anim->stepper.delay, anim->stepper.delay};
    const bool ping_pong = *alone.mod().anims[anim->type].ping_pong;
    const bool repeats = ping_pong || anim->loops_left == endless_passes;
    // Landing would end a thrown animation in the middle of a pass.
    if (repeats) anim->flight.reset();
    Tick start = 1;
    int turns = 0;
    while (world.frame < most_frames && !cycle.frames && (cycle.delay != 0 || world.frame == 0)) {
        const int before = ping_pong ? anim->direction : anim->passes_done;
        alone.step(world);
        if (world.halt) break;
        anim = std::get_if<Anim>(&world.subject);
        if (!anim || anim->delay_chosen_in != 0) {
            cycle.frames = world.frame - 1;
        } else if (repeats && before != (ping_pong ? anim->direction : anim->passes_done)) {
            if (++turns == 1) start = world.frame;
            if (turns == (ping_pong ? 3 : 2)) cycle.frames = world.frame - start;
        }
    }
    return outcome(world, cycle);
}

OrHalt<Cycle> time_sequence(const Simulation& alone, Sequence sequence, Tick most_frames) {
    const bool loops = sequences_loop(alone.mod().buildings[alone.subject().index]);
    World world = alone.start();
    Cycle cycle;
    std::optional<Tick> start;
    std::optional<int> loops_before;
    for (; !world.is_over() && world.frame < most_frames && !cycle.frames; alone.step(world)) {
        const Structure& structure = std::get<Structure>(world.subject);
        if (structure.sequence != sequence) continue;
        cycle.delay = structure.stepper.delay;
        if (!loops_before) {
            loops_before = structure.loops;
            cycle.first_delay = cycle.delay;
        }
        if (cycle.delay == 0 || !loops) break;
        if (structure.loops == *loops_before + 1 && !start) start = world.frame;
        if (structure.loops == *loops_before + 2) cycle.frames = world.frame - *start;
    }
    return outcome(world, cycle);
}

OrHalt<Cycle> time_buildup(const Simulation& alone, Tick most_frames) {
    World world = alone.start();
    Cycle cycle;
    std::optional<Tick> start;
    for (; !world.is_over() && world.frame < most_frames; alone.step(world)) {
        const Structure& structure = std::get<Structure>(world.subject);
        const bool building = structure.sequence == Sequence::Construction;
        if (building) cycle.delay = cycle.first_delay = structure.stepper.delay;
        // A new structure visits idle first, and then starts its buildup afresh.
        if (building && world.frame > 0 && !start) start = world.frame;
        if (!building && start) return Cycle{cycle.delay, cycle.delay, world.frame - *start};
    }
    return outcome(world, cycle);
}

OrHalt<Cycle> time_states(const Simulation& alone) {
    const ParticleType& type = alone.mod().particles[alone.subject().index];
    const World world = alone.start();
    if (world.halt || !makes_step_test(type)) return outcome(world, {});
    const auto period = step_period(silently, std::get<LoneParticle>(world.subject).particle.interval, first_object_id);
    if (!period) return std::unexpected(period.error());
    const Ticks delay = std::abs(*period);
    const int states = *type.end_state - *type.start_state;
    return Cycle{delay, delay, states > 0 ? std::optional(Tick{states} * delay) : std::nullopt};
}

OrHalt<Cycle> time_reach(const Simulation& alone) {
    const auto reach = flame_reach(alone);
    if (!reach) return std::unexpected(reach.error());
    const ParticleType& type = alone.mod().particles[alone.subject().index];
    const int interval = particle_interval(silently, type, alone.script().setup.target).stored;
    for (const int id : {first_object_id, first_object_id + 1}) {
        if (makes_step_test(type)) TICKSCOPE_TRY(step_period(silently, interval, id));
    }
    return Cycle{interval, interval, reach->frame, reach->distance};
}

}  // namespace

std::optional<TypeId> particle_of(const Mod& mod, TypeId subject) {
    if (subject.kind == TypeKind::Particle) return subject;
    if (subject.kind != TypeKind::ParticleSystem) return std::nullopt;
    const auto held = mod.particle_systems[subject.index].holds->index;
    return held ? std::optional(TypeId{TypeKind::Particle, *held}) : std::nullopt;
}

std::vector<Motion> motions_of(const Mod& mod, TypeId subject) {
    if (subject.kind == TypeKind::Building) return structure_motions(mod, subject);
    if (subject.kind == TypeKind::Anim) return {anim_motion(mod, subject.index)};
    const auto particle = particle_of(mod, subject);
    if (!particle || !mod.particles[particle->index].is_stepped()) return {};
    const ParticleType& type = mod.particles[particle->index];
    std::vector<Motion> motions{
        {Motion::Kind::States, *particle, {}, text_of("the states of {}, with an even object id", type.id)}};
    if (*type.behaviour == Behaviour::Fire)
        motions.push_back({Motion::Kind::Reach, *particle, {}, text_of("where {} reaches FinalDamageState", type.id)});
    return motions;
}

Simulation motion_alone(const Simulation& simulation, const Motion& motion) {
    const Script& given = simulation.script();
    Script script{given.speed, given.seed, given.setup};
    script.setup.start = motion.kind == Motion::Kind::Buildup ? Start::Built : Start::Placed;
    script.setup.sequence = Sequence::Idle;
    script.setup.start_delay = 0;
    script.setup.created_late = false;
    script.setup.offspring = false;
    if (motion.kind == Motion::Kind::Sequence)
        script.events = {{.frame = settled_frame, .action = Action::Sequence, .sequence = motion.sequence}};
    return restaged(simulation, motion.type, std::move(script));
}

OrHalt<Cycle> time_motion(const Simulation& alone, const Motion& motion, Tick most_frames) {
    switch (motion.kind) {
    case Motion::Kind::Anim: return time_anim(alone, most_frames);
    case Motion::Kind::Sequence: return time_sequence(alone, motion.sequence, most_frames);
    case Motion::Kind::Buildup: return time_buildup(alone, most_frames);
    case Motion::Kind::States: return time_states(alone);
    case Motion::Kind::Reach: break;
    }
    return time_reach(alone);
}

}  // namespace tickscope
