// Which frames an animation asks for.
#pragma once

#include "sim/frame_roles.h"

namespace tickscope {

// Plays it, and whatever it turns into, with the waiting and the repeated passes left out.
void add_anim_frame_roles(FrameRoleFinder& finder, int index, std::string_view label, FrameRole role);

}  // namespace tickscope
