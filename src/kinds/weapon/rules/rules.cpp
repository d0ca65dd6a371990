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
        .heading = "Particle systems and weapons",
        .each_type = type_checker<WeaponType>(weapon_inspected, {weapon_system_checks()}),
        .checks_overridden_keys = true,
    };
    return rules;
}

}  // namespace tickscope
