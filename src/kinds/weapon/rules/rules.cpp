#include "kinds/weapon/rules/checks.h"
#include "kinds/weapon/weapon_kind.h"

namespace tickscope {
namespace {

const WeaponType* weapon_inspected(const Inspection& inspection, TypeId type) {
    return &inspection.mod->type<WeaponType>(type.index);
}

}  // namespace

const KindRules& WeaponKind::rules() const {
    static const KindRules rules{
        .heading = "Weapons and projectiles",
        .each_type = type_checker<WeaponType>(weapon_inspected, {weapon_system_checks(), weapon_reload_checks(),
                                                                 weapon_shot_checks(), weapon_explosion_checks()}),
        .whole_mod = {warhead_band_checks()},
        .checks_overridden_keys = true,
    };
    return rules;
}

}  // namespace tickscope
