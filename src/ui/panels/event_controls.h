// The subject's setup, and buttons for what can happen to it. Each press becomes an event of the scenario.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

void draw_event_controls(PanelContext& context);

}  // namespace tickscope
