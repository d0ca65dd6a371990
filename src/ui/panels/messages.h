// What went wrong, or what was just loaded or copied, until it is dismissed or the user does something else.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

// Takes their room off the foot of `box`, so that they cover nothing.
void draw_messages_below(PanelContext& context, ImRect& box, float& measured_height);

// Over the foot of `within`, for a page that has no room to spare. They scroll rather than cover most of it.
void draw_messages(PanelContext& context, const ImRect& within, float& measured_height);

}  // namespace tickscope
