#include "kinds/weapon/explosion.h"

namespace tickscope {
namespace {

bool splashes(const Aim& aim, const WarheadType& warhead) { return aim.setup[water_field] && *warhead.conventional; }

OrHalt<const Link*> entry_by_strength(const Calc& calc, const Setting<Links>& list, int strength, int band) {
    if (list->empty()) {
        calc.decide("There is no explosion").because("{} is empty.", list.key->name).from(list);
        return nullptr;
    }
    const int last = static_cast<int>(list->size()) - 1;
    const int entry =
        calc.step("Entry of {}, counting from 0", list.key->name)
            .formula("strength / band, fraction dropped, and at most the last")
            .numbers("min({} / {}, {})", strength, band, last)
            .because("Each entry covers {} points of strength, before armour. The choice is not random.", band)
            .from(list)
            .gives(std::min(strength / band, last));
    if (entry >= 0) return &(*list)[entry];
    return stop(
        calc, HaltKind::BadIndex,
        text_of("A strength of {} picks entry {} of {}, which is outside the list.", strength, entry, list.key->name),
        list);
}

}  // namespace

const Link* muzzle_flash(const Calc& calc, const WeaponType& weapon, int direction) {
    if (weapon.flashes->empty()) return nullptr;
    const int count = static_cast<int>(weapon.flashes->size());
    const int entry = facing_index(direction, count);
    StepWriter step = calc.decide("The muzzle flash is {}", (*weapon.flashes)[entry].name);
    step.from(weapon.flashes);
    if (can_turn_with(count)) {
        step.because("The list runs clockwise from north-west, so facing {} takes entry {}, counting from 0.",
                     compass_points[compass_point_of(direction)], entry);
    } else if (count > 1) {
        step.because("Only a list of 8, 16, 32 or 64 follows the direction. Others give their first entry.");
    }
    return &(*weapon.flashes)[entry];
}

bool picks_at_random(const Aim& aim, int strength) {
    const auto* warhead = type_named_by<WarheadType>(aim.mod, aim.weapon.warhead);
    return warhead && strength != 0 && !splashes(aim, *warhead) && *warhead->em_effect && !warhead->explosions->empty();
}

OrHalt<const Link*> explosion_for(const Calc& calc, const Aim& aim, int strength, int pick) {
    const auto* warhead = type_named_by<WarheadType>(aim.mod, aim.weapon.warhead);
    if (!warhead)
        return stop(calc, HaltKind::MissingWarhead, text_of("{} has no Warhead to detonate.", aim.weapon.id),
                    aim.weapon.warhead);
    if (strength == 0) {
        calc.decide("There is no explosion").because("A blast of strength 0 has none.").from(aim.weapon.damage);
        return nullptr;
    }
    if (splashes(aim, *warhead)) {
        calc.decide("On water it splashes").from(aim.weapon.warhead, warhead->conventional);
        return entry_by_strength(calc, aim.mod.globals.splashes, strength, splash_band);
    }
    if (!picks_at_random(aim, strength)) return entry_by_strength(calc, warhead->explosions, strength, explosion_band);
    calc.decide("The explosion is a random one of AnimList").from(warhead->em_effect, warhead->explosions);
    return &(*warhead->explosions)[static_cast<std::size_t>(pick) % warhead->explosions->size()];
}

std::unexpected<Halt> stop_without_projectile(const Calc& calc, const WeaponType& weapon) {
    return stop(calc, HaltKind::MissingProjectile,
                text_of("{} has no Projectile, which its firer needs to judge the range.", weapon.id),
                weapon.projectile);
}

}  // namespace tickscope
