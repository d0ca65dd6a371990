// Bursts and reloads that do not take the time that is written.
#include "kinds/weapon/firer.h"
#include "kinds/weapon/rules/checks.h"

namespace tickscope {
namespace {

void check_burst_delays(const Inspected& type, const WeaponType& weapon) {
    constexpr int most_sought = 16;
    if (!weapon.has_section) return;
    const SectionView section = type.section(Home::Rules);
    for (int position = std::min(weapon.shots_in_burst() - 1, WeaponType::burst_delay_count); position < most_sought;
         ++position) {
        const Written delay = section.find("BurstDelay" + std::to_string(position));
        if (!delay.entry) continue;
        type.report_entry(delay, position >= WeaponType::burst_delay_count
                                     ? "is ignored: only BurstDelay0 to 3 are read. Later gaps are 3 to 5 game frames."
                                     : text_of("is ignored: the numbering starts at 0, and a burst of {} has {}.",
                                               weapon.shots_in_burst(), count_of(weapon.shots_in_burst() - 1, "gap")));
    }
}

void check_odd_on_structure(const Inspected& type, const WeaponType& weapon) {
    const auto structure =
        std::ranges::find(weapon.carriers, TypeKind::Building, [](const Carrier& each) { return each.unit.kind; });
    if (structure == weapon.carriers.end()) return;
    const auto check = [&](const Setting<int>& wait) {
        if (*wait % 2 != 0 || *wait < 0) return;
        type.report(wait, "{} takes {} on the structure {}, which checks its weapon only in every second game frame.",
                    key_and_value(wait), count_of(Count{*wait} + 1, "game frame"),
                    type.mod.registry[structure->unit].id)
            .with({.setup = Setup().with(firer_field, FirerKind::Structure)});
    };
    if (weapon.has_effect()) return check(weapon.rate_of_fire);
    for (int position = 0; position < WeaponType::burst_delay_count; ++position) {
        if (reload_kind(weapon, position) == ReloadKind::BurstDelay) check(weapon.burst_delay(position));
    }
}

constexpr TypeCheck<WeaponType> weapon_reload_table[]{
    {{"burst-delay-unused", Severity::Note, "BurstDelay is not used",
      "The numbering starts at 0, a burst has one gap fewer than shots, and only four are read."},
     check_burst_delays},

    {{"burst-on-effect", Severity::Note, "Burst on an effect weapon",
      "A flame, spark, railgun or sonic weapon waits the full `ROF` after every shot."},
     [](const Inspected& type, const WeaponType& weapon) {
         if (*weapon.burst <= 1 || !weapon.has_effect()) return;
         type.report(weapon.burst,
                     "{} adds no quick shots: a flame, spark, railgun or sonic weapon waits the full ROF after each.",
                     key_and_value(weapon.burst));
     }},

    {{"effect-outlasts-rof", Severity::Note, "The effect outlasts ROF",
      "The weapon cannot fire until its last particle has gone, so lowering `ROF` does nothing."},
     [](const Inspected& type, const WeaponType& weapon) {
         if (!weapon.starts_system() || !weapon.system->index) return;
         const Hold hold = hold_of(silently, type.mod, weapon, {});
         if (!hold.ends || hold.frames <= *weapon.rate_of_fire) return;
         type.report(written_or(weapon.rate_of_fire, weapon.system),
                     "{} does not set the pace: it cannot fire again until the last particle of {} has gone, after "
                     "about {}.",
                     key_and_value(weapon.rate_of_fire), weapon.system->name, count_of(hold.frames, "game frame"))
             .see(weapon.system, "its particle system")
             .lasting(2 * hold.frames);
     }},

    {{"structure-rof-odd", Severity::Note, "A structure waits an odd time",
      "An even `BurstDelay`, or an effect weapon's even `ROF`, takes 1 game frame more."},
     check_odd_on_structure},
};

}  // namespace

TypeChecks<WeaponType> weapon_reload_checks() { return weapon_reload_table; }

}  // namespace tickscope
