// The tables of rules about weapons, by topic.
#pragma once

#include "kinds/weapon/weapon_type.h"
#include "lint/check.h"

namespace tickscope {

TypeChecks<WeaponType> weapon_system_checks();
TypeChecks<WeaponType> weapon_reload_checks();
TypeChecks<WeaponType> weapon_shot_checks();
TypeChecks<WeaponType> weapon_explosion_checks();
ModChecks warhead_band_checks();

}  // namespace tickscope
