// "Look at this": the share link, and the files that the page can export.
#pragma once

#include "ui/desk.h"

namespace tickscope {

// All need a selection.
void copy_share_link(Desk& desk);
void open_in_full_page(Desk& desk);
void draw_share_items(Desk& desk);
void draw_export_items(Desk& desk);

}  // namespace tickscope
