// The pictures of a structure's main SHP that nothing in its keys ever draws.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

// "picture 2 of HUT.SHP is never drawn". Empty if all are, or if the file was not found.
std::string pictures_never_drawn(const Simulation& structure);

}  // namespace tickscope
