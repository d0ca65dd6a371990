// What was loaded, in which role and order; the theater, house colour and engine; and what is not modelled.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

void draw_files_panel(PanelContext& context);

// The stand-in count of a missing file, labelled as assumed, for the user to change. In a row.
void draw_assumed_count(PanelContext& context, const ShapeFile& file);

}  // namespace tickscope
