// Soldiers who cannot die, fire or get up as their author meant.
#include "kinds/infantry/rules/checks.h"
#include "kinds/weapon/reload.h"

namespace tickscope {
namespace {

// Null unless he has one, and his actions are known.
const WeaponType* weapon_in_action(const Inspected& type, const InfantryType& soldier) {
    return soldier.has_actions ? soldier.weapon(type.mod) : nullptr;
}

// A snippet may show only some of the actions.
bool has_all_his_actions(const Inspected& type, const InfantryType& soldier) {
    return soldier.has_actions && !type.mod.is_inferred(type.id);
}

Script firing_prone() { return {.events = {Event(1, scare_action, 1000), Event(10, attack_action)}}; }

void check_deaths(const Inspected& type, const InfantryType& soldier) {
    if (!has_all_his_actions(type, soldier) || *soldier.jumpjet || *soldier.cyborg) return;
    for (const auto& [doing, death] : {std::pair{Doing::Die1, 1}, {Doing::Die2, 2}, {Doing::Die5, 4}}) {
        if (soldier.count(doing) != 0 || (doing == Doing::Die5 && !*soldier.doggie)) continue;
        type.report(soldier.action(doing),
                    "{} has a count of 0, so a warhead with InfDeath={} leaves him alive with 1 hit point.",
                    key_and_value(soldier.action(doing)), doing == Doing::Die5 ? "4 or 5" : std::to_string(death))
            .with({.events = {Event(5, kill_action, death)}});
    }
}

void check_animation_limit(const Inspected& type, const InfantryType& soldier) {
    const WeaponType* weapon = weapon_in_action(type, soldier);
    if (!weapon || !weapon->has_section || !soldier.fires_standing()) return;
    Count shortest = *weapon->rate_of_fire;
    for (int position = 0; position < std::min(weapon->shots_in_burst() - 1, WeaponType::burst_delay_count + 1);
         ++position)
        shortest =
            std::min<Count>(shortest, reload_after(silently, type.mod, *weapon, {}, position, burst_gaps_field.least));
    const Count count = soldier.count(Doing::FireUp);
    if (*soldier.release_up + shortest > count) return;
    type.report(soldier.fire_up,
                "{} keeps his shots at least {} apart. {} can reload in {}, so lowering that does nothing.",
                key_and_value(soldier.fire_up), count_of(count + 1, "game frame"), weapon->id, shortest)
        .see(weapon->rate_of_fire, "its reload")
        .with(script_with(attack_action));
}

void check_stuck(const Inspected& type, const InfantryType& soldier) {
    if (!has_all_his_actions(type, soldier)) return;
    if (soldier.count(Doing::Ready) == 0) {
        type.report(soldier.ready, "{} has a count of 0, so he never comes to rest: his last action loops.",
                    key_and_value(soldier.ready))
            .with({.events = {Event(1, move_action), Event(20, halt_action)}});
    }
    for (const Doing doing : {Doing::Up, Doing::Prone}) {
        if (soldier.count(Doing::Down) == 0 || soldier.count(doing) != 0) continue;
        type.report(soldier.action(doing), "{} has a count of 0, so once he lies down {}.",
                    key_and_value(soldier.action(doing)),
                    doing == Doing::Up ? "he never gets up" : "Down loops, and he never gets up")
            .see(soldier.down, "he lies down")
            .with(script_with(scare_action));
    }
}

constexpr TypeCheck<InfantryType> soldier_behaviour_table[]{
    {{"cannot-die", Severity::Warning, "Soldier cannot die",
      "`Die1` or `Die2`, or a `Doggie`'s `Die5`, has a count of 0, so he survives those warheads."},
     check_deaths},

    {{"never-fires", Severity::Warning, "Soldier never fires",
      "The art's `FireUp` is negative or above the count of the `FireUp` action."},
     [](const Inspected& type, const InfantryType& soldier) {
         if (!weapon_in_action(type, soldier) || soldier.fires_standing()) return;
         if (!soldier.fire_up.written() && !has_all_his_actions(type, soldier)) return;
         type.report(soldier.release_up,
                     "{} is a picture that his FireUp action, of {}, never reaches. Standing, he never shoots.",
                     key_and_value(soldier.release_up), count_of(soldier.count(Doing::FireUp), "picture"))
             .see(soldier.fire_up, "the action")
             .with(script_with(attack_action));
     }},

    {{"prone-fires-late", Severity::Warning, "Soldier fires late when prone",
      "The art's `FireProne` is above that action's count, so he shoots from `Prone`."},
     [](const Inspected& type, const InfantryType& soldier) {
         if (!weapon_in_action(type, soldier) || !soldier.can_lie_down() ||
             *soldier.release_prone <= soldier.count(Doing::FireProne))
             return;
         type.report(
                 soldier.release_prone,
                 "{} is past his FireProne action, of {}. He shoots from Prone instead, at 6 game frames a picture.",
                 key_and_value(soldier.release_prone), count_of(soldier.count(Doing::FireProne), "picture"))
             .see(soldier.fire_prone, "the action")
             .with(firing_prone());
     }},

    {{"prone-fires-sooner", Severity::Note, "Soldier fires sooner when prone",
      "The art has `FireUp` and no `FireProne`, which is then 0."},
     [](const Inspected& type, const InfantryType& soldier) {
         if (!weapon_in_action(type, soldier) || !soldier.can_lie_down() || *soldier.release_up <= 0 ||
             soldier.release_prone.written())
             return;
         type.report(soldier.release_up, "{} has no FireProne beside it, so prone he fires {} sooner each time.",
                     key_and_value(soldier.release_up), count_of(*soldier.release_up, "game frame"))
             .with(firing_prone());
     }},

    {{"animation-limits-rof", Severity::Note, "The firing action limits the rate",
      "It is longer than the reload or a burst's gap, so lowering those does nothing."},
     check_animation_limit},

    {{"stuck-action", Severity::Warning, "Soldier gets stuck",
      "`Ready` has a count of 0, or he has `Down` without `Up` or `Prone`."},
     check_stuck},
};

}  // namespace

TypeChecks<InfantryType> soldier_behaviour_checks() { return soldier_behaviour_table; }

}  // namespace tickscope
