#include "kinds/weapon/firer.h"
#include "kinds/weapon/launch.h"
#include "sim/kind.h"

namespace tickscope {
namespace {

constexpr Tick longest_hold_followed = 3000;
constexpr std::size_t most_hold_turns = 300000;

// Each of the three flags starts one of its own.
OrHalt<std::vector<AnyActor>> start_systems(const Turn& turn, const WeaponType& weapon, int direction, Random& random) {
    const Setup& setup = turn.script.setup;
    const Coord muzzle{0, 0, setup[height_field]};
    const Coord aim = offset_toward(direction, target_distance(weapon, setup)) - muzzle;
    const Script script{.setup = setup.with(origin_field, setup[origin_field] + muzzle).with(target_field, aim)};
    const Turn aimed{turn.mod, script, turn.frame, turn.clock, turn.speed, turn.births};
    const Birth birth{{TypeKind::ParticleSystem, *weapon.system->index}, script.setup[origin_field]};
    std::vector<AnyActor> systems;
    for (const bool starts : {*weapon.fire_particles, *weapon.spark_particles, *weapon.railgun}) {
        if (!starts) continue;
        auto system = turn.mod.kind_of(birth.type).create(silently, aimed, birth, random.fork());
        if (!system) return std::unexpected(std::move(system.error()));
        systems.push_back(std::move(*system));
    }
    return systems;
}

Hold played_hold(const Mod& mod, const WeaponType& weapon, const Script& script) {
    std::vector<Birth> births;
    Turn turn{mod, script, 1, script.setup[clock_field], script.speed, births};
    Firer firer{Random(script.seed.value_or(1)).fork()};
    OrHalt<void> outcome = firer.shoot(silently, turn, weapon, script.setup[shot_direction_field]);
    for (std::size_t turns = 0; outcome && turn.frame < longest_hold_followed && turns < most_hold_turns;
         ++turn.frame, ++turn.clock) {
        outcome = firer.finish_frame(turn);
        if (outcome && firer.systems.empty()) return {turn.frame};
        turns += firer.live_objects();
    }
    return {turn.frame, false, outcome ? std::nullopt : std::optional(outcome.error())};
}

}  // namespace

OrHalt<void> Firer::shoot(const Calc& calc, const Turn& turn, const WeaponType& weapon, int direction) {
    const Setup& setup = turn.script.setup;
    const ReloadKind kind = reload_kind(weapon, burst_position);
    int draw = 0;
    if (kind == ReloadKind::BurstGap) draw = drawn_value(turn.script, burst_gaps_field, gaps_drawn++, 4, random);
    if (kind == ReloadKind::Full) draw = drawn_value(turn.script, rof_extras_field, extras_drawn++, 1, random);
    calc.decide("It fires {}", weapon.id);
    ++shots;
    shot_in = turn.frame;
    reloaded_in = turn.frame + reload_after(calc, turn.mod, weapon, setup, burst_position, draw);
    burst_position = (burst_position + 1) % weapon.shots_in_burst();
    if (kind != ReloadKind::Effect) return {};

    const std::optional<int> given = setup[effect_turns_field];
    held_until = turn.frame + given.value_or(0);
    systems_hold = !given;
    const bool are_needed = systems_hold || setup[offspring_field].value_or(true);
    if (!weapon.starts_system() || !weapon.system->index || !are_needed) return {};
    calc.decide("It starts {}", weapon.system->name)
        .because("It cannot fire again until that has gone.")
        .from(weapon.system);
    return start_systems(turn, weapon, direction, random).transform([&](std::vector<AnyActor> started) {
        systems = std::move(started);
    });
}

OrHalt<void> Firer::finish_frame(const Turn& turn, bool has_target) {
    if (burst_forgotten_in && turn.frame >= *burst_forgotten_in) {
        if (!has_target) burst_position = 0;
        burst_forgotten_in.reset();
    }
    for (AnyActor& system : systems) {
        const OrHalt<Fate> fate = system->step(silently, turn);
        if (!fate) return std::unexpected(fate.error());
        if (*fate == Fate::Gone) system = {};
    }
    std::erase_if(systems, [](const AnyActor& system) { return !system; });
    return {};
}

void Firer::lose_target(const Turn& turn, const WeaponType* weapon) {
    if (!weapon || burst_position == 0) return;
    burst_forgotten_in =
        turn.frame + reload_after(silently, turn.mod, *weapon, turn.script.setup, weapon->shots_in_burst() - 1, 1);
}

void Firer::explain_wait(const Calc& calc, Tick now) const {
    if (now < reloaded_in) {
        calc.decide("The weapon is reloading").because("It is reloaded from game frame {}.", reloaded_in);
    } else if (is_held(now)) {
        calc.decide("The weapon is reloaded, and still cannot fire")
            .because("The effect of its last shot has not gone yet.");
    }
}

std::size_t Firer::live_objects() const {
    std::size_t count = 0;
    for (const AnyActor& system : systems) count += system->live_objects();
    return count;
}

Hold hold_of(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Script& script) {
    if (!weapon.has_effect()) return {};
    StepWriter step = calc.step("The effect holds the weapon");
    if (const auto given = script.setup[effect_turns_field])
        return {step.because("The scenario gives this figure.").gives(*given, Unit::GameFrames)};
    if (!weapon.starts_system()) {
        step.because("A sonic wave holds it too, but is not modelled and counts as 0.").from(weapon.sonic);
        return {step.gives(0, Unit::GameFrames)};
    }
    if (!weapon.system->index) {
        step.because("It names no particle system. The game crashes on that, which is not played here.")
            .from(weapon.system);
        return {step.gives(0, Unit::GameFrames)};
    }
    Hold hold = played_hold(mod, weapon, script);
    step.from(weapon.system).unconfirmed();
    if (hold.ends) {
        step.because(
                "It cannot fire again until the last particle of {} has gone. This is one shot at {} leptons, and "
                "partly random.",
                weapon.system->name, target_distance(weapon, script.setup))
            .gives(hold.frames, Unit::GameFrames);
    } else if (!hold.halt) {
        step.because("{} is still running after {}.", weapon.system->name, count_of(hold.frames, "game frame"));
    }
    return hold;
}

}  // namespace tickscope
