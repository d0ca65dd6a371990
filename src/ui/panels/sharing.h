// "Look at this": the share link, and the files that the page can export.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

// All need a selection.
void copy_share_link(PanelContext& context);
void open_in_full_page(PanelContext& context);
void draw_share_items(PanelContext& context);
void draw_export_items(PanelContext& context);

}  // namespace tickscope
