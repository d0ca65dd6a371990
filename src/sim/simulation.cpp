#include "sim/simulation.h"

#include <utility>

namespace tickscope {
namespace {

// The draw that makes a flame fly at exactly its Velocity.
constexpr int even_jitter = 5;

OrHalt<Fate> take_turn(std::monostate /*nothing*/, const Calc& /*calc*/, const Turn& /*turn*/) { return Fate::Lives; }

template <class Object>
OrHalt<Fate> take_turn(Object& object, const Calc& calc, const Turn& turn) {
    return object.step(calc, turn);
}

OrHalt<Fate> take_turn(LoneParticle& lone, const Calc& calc, const Turn& turn) {
    const std::vector<int>& pinned = turn.script.setup.speed_jitter;
    std::optional<int> jitter = turn.script.seed ? std::nullopt : std::optional(even_jitter);
    if (!pinned.empty()) jitter = pinned[static_cast<std::size_t>(turn.frame - 1) % pinned.size()];
    TICKSCOPE_TRY(lone.particle.age(calc, turn, lone.random, jitter));
    if (lone.particle.dying) return Fate::Gone;
    TICKSCOPE_TRY(lone.particle.move(calc, turn));
    return Fate::Lives;
}

template <class Object>
OrHalt<void> place(World& world, OrHalt<Object> object) {
    if (!object) return std::unexpected(std::move(object.error()));
    world.subject = std::move(*object);
    return {};
}

}  // namespace

std::size_t World::live_objects() const {
    const auto* system = std::get_if<ParticleSystem>(&subject);
    return (subject.index() == 0 ? 0 : 1) + offspring.size() + (system ? system->particles.size() : 0);
}

Simulation::Simulation(ModPointer mod, TypeId subject, Script script)
    : mod_(std::move(mod)), subject_(subject), script_(std::move(script)) {
    std::ranges::stable_sort(script_.events, {}, &Event::frame);
}

Tick Simulation::clock_at(Tick frame) const {
    const Setup& setup = script_.setup;
    // The counter does not advance between loading a scenario and the first pass. A player's order comes a frame
    // earlier.
    if (subject_.kind == TypeKind::Building) return frame == 0 && setup.start == Start::Placed ? 1 : frame;
    return setup.clock + (frame == 0 || setup.created_late ? frame : frame - 1);
}

World Simulation::start(const Calc& calc) const {
    World world{.speed = script_.speed, .random = Random(script_.seed.value_or(1))};
    std::vector<Birth> births;
    const auto created = create_subject(world, calc, {*mod_, script_, 0, clock_at(0), world.speed, births});
    if (!created) world.halt = created.error();
    return world;
}

OrHalt<void> Simulation::create_subject(World& world, const Calc& calc, const Turn& turn) const {
    const Setup& setup = script_.setup;
    const int type = subject_.index;
    Random random = world.random.fork();
    const int id = setup.object_id.value_or(first_object_id + (script_.seed ? world.random.between(0, 999) : 0));
    switch (subject_.kind) {
    case TypeKind::Building: return place(world, Structure::create(calc, turn, type, random));
    case TypeKind::Anim:
        return place(world, Anim::create(calc, turn,
                                         {type, setup.origin, setup.start_delay, setup.loop_multiplier, true}, random));
    case TypeKind::ParticleSystem: return place(world, ParticleSystem::create(calc, turn, type, id, random));
    case TypeKind::VoxelAnim: return place(world, Voxel::create(calc, turn, type, random));
    case TypeKind::Particle: {
        const auto bonus = script_.seed ? setup.lifetime_bonus : setup.lifetime_bonus.value_or(0);
        const auto particle =
            Particle::create(calc, *mod_, {type, setup.origin, setup.origin + setup.target, id, bonus}, random);
        // It is shown as created, and neither its colours nor the detail level change afterwards.
        if (particle) TICKSCOPE_TRY(particle->check_drawing(calc, turn));
        return place(world, particle.transform([&](const Particle& made) { return LoneParticle{made, random}; }));
    }
    default: return {};
    }
}

void Simulation::step(World& world, const Calc& calc) const {
    if (world.is_over()) return;
    ++world.frame;
    if (auto ran = run_frame(world, calc); !ran) world.halt = std::move(ran.error());
}

OrHalt<void> Simulation::run_frame(World& world, const Calc& calc) const {
    std::vector<Birth> births;
    Turn turn{*mod_, script_, world.frame, clock_at(world.frame), world.speed, births};
    TICKSCOPE_TRY(apply_events(world, calc, turn));
    const auto fate = std::visit([&](auto& subject) { return take_turn(subject, calc, turn); }, world.subject);
    if (!fate) return std::unexpected(fate.error());
    if (*fate == Fate::Gone) {
        world.subject = {};
        world.gone_in = world.frame;
    }
    return script_.setup.offspring.value_or(true) ? run_offspring(world, turn) : OrHalt<void>{};
}

OrHalt<void> Simulation::apply_events(World& world, const Calc& calc, Turn& turn) const {
    for (const Event& event : std::ranges::equal_range(script_.events, world.frame, {}, &Event::frame)) {
        if (event.action == Action::Speed) {
            calc.decide("GameSpeed becomes {}", event.amount)
                .because("A running delay is left alone until its next rescale.");
            world.speed = turn.speed = event.amount;
        } else if (auto* structure = std::get_if<Structure>(&world.subject)) {
            TICKSCOPE_TRY(structure->apply(calc, turn, event));
        } else if (auto* anim = std::get_if<Anim>(&world.subject)) {
            if (event.action != Action::Freeze && event.action != Action::Unfreeze) continue;
            anim->frozen = event.action == Action::Freeze;
            calc.decide("{}", anim->frozen ? "It freezes" : "It runs again")
                .because("Its wait runs on the clock all the same, and missed advances are not made up.");
        }
    }
    return {};
}

// A new animation joins the end of the line, and so has its first game frame in the turn that made it.
OrHalt<void> Simulation::run_offspring(World& world, const Turn& turn) const {
    std::vector<Anim>& line = world.offspring;
    const std::size_t older = line.size();
    std::size_t kept = 0;
    OrHalt<Fate> fate;
    for (std::size_t next = 0; fate; ++next) {
        for (const Birth& birth : std::exchange(turn.births, {})) {
            const auto anim =
                Anim::create(silently, turn, {birth.anim_type, birth.position, birth.start_delay}, world.random.fork());
            if (!anim) return std::unexpected(anim.error());
            line.push_back(*anim);
        }
        if (next == line.size()) break;
        if (kept + line.size() - next > most_live_objects) {
            return stop(silently, HaltKind::ObjectLimit,
                        "More than 100,000 animations are running: trailers are breeding trailers.");
        }
        // One that is removed in its first game frame and leaves another of its kind never raises the count above.
        if (line.size() - older > most_live_objects) {
            return stop(silently, HaltKind::ObjectLimit,
                        "More than 100,000 animations began in one game frame, each left by the one before.");
        }
        fate = line[next].step(silently, turn);
        if (fate == Fate::Lives) line[kept++] = line[next];
    }
    line.resize(kept);
    return fate.transform([](Fate /*last*/) {});
}

}  // namespace tickscope
