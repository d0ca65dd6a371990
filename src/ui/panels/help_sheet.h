// What Tickscope is, and its keyboard shortcuts.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

void draw_help_sheet(PanelContext& context);

}  // namespace tickscope
