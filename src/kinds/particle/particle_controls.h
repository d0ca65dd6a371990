// The controls for a particle, or for whatever holds one.
#pragma once

#include "sim/controls.h"
#include "sim/simulation.h"

namespace tickscope {

// The distance to the target, typed or taken from a weapon.
void add_target_controls(Controls& controls, const Simulation& simulation);

}  // namespace tickscope
