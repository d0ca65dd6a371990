// The keys of a structure that its other keys leave with nothing to do (docs/engine/structures.md, section 8).
#pragma once

#include "kinds/building/building_type.h"
#include "lint/idle_keys.h"

namespace tickscope {

IdleKeys idle_keys_of(const Mod& mod, const BuildingType& type);

// Those that the game does not even read, so that the type does not hold them: an empty slot's, or a spare level's.
void report_unread_slot_keys(const Inspected& type, const BuildingType& building);

}  // namespace tickscope
