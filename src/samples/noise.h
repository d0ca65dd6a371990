// Smooth, repeatable irregularity for soot, stains, flame and smoke.
#pragma once

#include "samples/vec.h"

namespace tickscope::samples {

// From 0 to 1, with features about one unit across.
double noise(Vec point);

}  // namespace tickscope::samples
