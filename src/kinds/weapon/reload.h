// How long a weapon takes to reload, and how strong its shot is (docs/engine/weapons.md, sections 2 and 4).
#pragma once

#include "kinds/weapon/weapon_script.h"
#include "kinds/weapon/weapon_type.h"

namespace tickscope {

// What follows the shot at one position in a burst.
enum class ReloadKind { Effect, BurstDelay, BurstGap, Full };

ReloadKind reload_kind(const WeaponType& weapon, int position);

// `draw` is the burst gap or the extra, where that kind of reload has one.
Ticks reload_after(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Setup& setup, int position,
                   int draw);

int shot_strength(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Setup& setup);

}  // namespace tickscope
