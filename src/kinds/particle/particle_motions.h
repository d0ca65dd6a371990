// Timing a particle's states and a flame's reach, and the values that would time them otherwise.
#pragma once

#include "sim/motion.h"

namespace tickscope {

std::vector<Motion> particle_motions(const Mod& mod, int index);

}  // namespace tickscope
