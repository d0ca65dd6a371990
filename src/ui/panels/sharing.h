// "Look at this": the share link, and the files that the page can export.
#pragma once

#include "ui/desk.h"

namespace tickscope {

// Both need a selection.
void copy_share_link(Desk& desk);
void draw_export_items(Desk& desk);

}  // namespace tickscope
