// An animation's calculations.
#pragma once

#include "explain/worksheet.h"
#include "kinds/anim/anim_type.h"

namespace tickscope {

// The delay that an animation of this type would be given now, as the scenario pins it.
OrHalt<Ticks> delay_as_created(const Calc& calc, const Worksheet& sheet, const AnimType& type);

}  // namespace tickscope
