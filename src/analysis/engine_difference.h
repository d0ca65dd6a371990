// "What would moving to OpenTS change?": one subject under its own engine and under another.
#pragma once

#include "explain/calculation.h"
#include "sim/simulation.h"

namespace tickscope {

// `other` has the same files under the other engine. Empty if the subject plays alike there.
std::optional<Calculation> engine_difference(const Simulation& simulation, const ModPointer& other, const Mode& mode);

}  // namespace tickscope
