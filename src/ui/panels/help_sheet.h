// What Tickscope is, and its keyboard shortcuts.
#pragma once

#include "ui/desk.h"

namespace tickscope {

void draw_help_sheet(Desk& desk);

}  // namespace tickscope
