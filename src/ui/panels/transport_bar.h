// Play, pause, step, restart and slow motion, with the game frame and its time.
#pragma once

#include "ui/desk.h"

namespace tickscope {

void draw_transport_bar(Desk& desk);

}  // namespace tickscope
