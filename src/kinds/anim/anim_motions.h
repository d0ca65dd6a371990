// Timing an animation, and the rates that would time it otherwise.
#pragma once

#include "sim/motion.h"

namespace tickscope {

// Its own play, up to its removal or its Next; or one pass of an endless loop, or there and back. Creation and the
// first game frame share a turn, so N stages take N × delay. `slot` is where a structure has it.
Motion anim_motion(const Mod& mod, int index, std::string_view slot = {});

}  // namespace tickscope
