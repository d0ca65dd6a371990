// What went wrong, or what was just loaded or copied, over the foot of the stage until it is dismissed.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

void draw_messages(PanelContext& context, const ImRect& within, float& measured_height);

}  // namespace tickscope
