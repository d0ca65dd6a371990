#include "sim/simulation.h"

#include <utility>

#include "sim/kind.h"

namespace tickscope {

Simulation::Simulation(ModPointer mod, TypeId subject, Script script)
    : mod_(std::move(mod)), subject_(subject), script_(std::move(script)) {
    std::ranges::stable_sort(script_.events, {}, &Event::frame);
}

const Kind& Simulation::kind() const { return mod_->kind_of(subject_); }

World Simulation::start(const Calc& calc) const {
    World world{.speed = script_.speed, .random = Random(script_.seed.value_or(1))};
    const Setup& setup = script_.setup;
    if (const Diagnostic* problem = mod_->stop_at_loading()) {
        world.halt =
            stop(calc, HaltKind::Loading, text_of("{}: {}", to_text(problem->place), problem->message)).error();
        return world;
    }
    const Random random = world.random.fork();
    const int id = setup[object_id_field].value_or(first_object_id + (script_.seed ? world.random.between(0, 999) : 0));
    std::vector<Birth> births;
    const Turn turn{*mod_, script_, 0, kind().clock_at(setup, 0), world.speed, births};
    auto created = kind().create(
        calc, turn, {.type = subject_, .position = setup[origin_field], .is_subject = true, .object_id = id}, random);
    created ? void(world.subject = std::move(*created)) : void(world.halt = std::move(created.error()));
    // What it starts with is there in row 0, and so is what that starts with.
    while (!world.halt && !births.empty() && setup[offspring_field].value_or(true)) {
        if (auto added = add_offspring(world, turn); !added) world.halt = std::move(added.error());
        if (world.offspring.size() > most_live_objects)
            world.halt = Halt{HaltKind::ObjectLimit, "More than 100,000 objects begin at its creation."};
    }
    return world;
}

void Simulation::step(World& world, const Calc& calc) const {
    if (world.is_over()) return;
    ++world.frame;
    if (auto ran = run_frame(world, calc); !ran) world.halt = std::move(ran.error());
}

OrHalt<void> Simulation::run_frame(World& world, const Calc& calc) const {
    std::vector<Birth> births;
    Turn turn{*mod_, script_, world.frame, kind().clock_at(script_.setup, world.frame), world.speed, births};
    TICKSCOPE_TRY(apply_events(world, calc, turn));

    const auto fate = world.subject ? world.subject->step(calc, turn) : Fate::Lives;
    if (!fate) return std::unexpected(fate.error());
    if (*fate == Fate::Gone) {
        world.subject = {};
        world.gone_in = world.frame;
    }
    return script_.setup[offspring_field].value_or(true) ? run_offspring(world, turn) : OrHalt<void>{};
}

OrHalt<void> Simulation::apply_events(World& world, const Calc& calc, Turn& turn) const {
    for (const Event& event : std::ranges::equal_range(script_.events, world.frame, {}, &Event::frame)) {
        if (event.is(speed_action)) {
            world.speed = turn.speed = *event.fields[speed_field];
            calc.decide("GameSpeed becomes {}", world.speed).because("A delay in use stays until it is next rescaled.");
        } else if (world.subject) {
            TICKSCOPE_TRY(world.subject->apply(calc, turn, event));
        }
    }
    return {};
}

// A newcomer joins the end of the line, and so has its first game frame in the turn that made it.
OrHalt<void> Simulation::run_offspring(World& world, const Turn& turn) const {
    std::vector<Offspring>& line = world.offspring;
    const std::size_t older = line.size();
    std::size_t removed = 0;
    OrHalt<void> outcome;
    for (std::size_t next = 0; outcome; ++next) {
        outcome = add_offspring(world, turn);
        if (!outcome || next == line.size()) break;
        if (line.size() - removed > most_live_objects) {
            outcome = stop(silently, HaltKind::ObjectLimit,
                           "More than 100,000 objects are running: trailers or spawns are breeding.");
        } else if (line.size() - older > most_live_objects) {
            // One that is removed in its first game frame and leaves another of its kind never raises the count above.
            outcome = stop(silently, HaltKind::ObjectLimit,
                           "More than 100,000 animations began in one game frame, each from the last.");
        } else if (const auto fate = line[next].actor->step(silently, turn); fate != Fate::Lives) {
            outcome = fate.transform([](Fate /*gone*/) {});
            line[next].actor = {};
            ++removed;
        }
    }
    std::erase_if(line, [](const Offspring& each) { return !each.actor; });
    return outcome;
}

OrHalt<void> Simulation::add_offspring(World& world, const Turn& turn) const {
    for (const Birth& birth : std::exchange(turn.births, {})) {
        auto actor = mod_->kind_of(birth.type).create(silently, turn, birth, world.random.fork());
        if (!actor) return std::unexpected(std::move(actor.error()));
        world.offspring.push_back({world.offspring_born++, std::move(*actor)});
    }
    return {};
}

}  // namespace tickscope
