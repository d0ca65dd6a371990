// The tables of rules about weapons, by topic.
#pragma once

#include "kinds/weapon/weapon_type.h"
#include "lint/check.h"

namespace tickscope {

TypeChecks<WeaponType> weapon_system_checks();

}  // namespace tickscope
