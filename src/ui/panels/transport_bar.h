// Play, pause, step, restart and slow motion, with the game frame and its time.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

void draw_transport_bar(PanelContext& context);

}  // namespace tickscope
