// What makes the game fill a structure's two production slots (docs/engine/structures.md, section 8, and
// other-engines.md, section 3). A scenario's events fill them whether or not the game ever would.
#pragma once

#include "kinds/building/building_type.h"
#include "timing/calc.h"

namespace tickscope {

// "It starts when its door starts to open".
std::string_view production_cue(const Calc& calc, const BuildingType& type, Slot slot);

}  // namespace tickscope
