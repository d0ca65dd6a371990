// What was loaded, in which role and order; the theater, house colour and engine; and what is not modelled.
#pragma once

#include "ui/desk.h"

namespace tickscope {

void draw_files_panel(Desk& desk);

// The stand-in count of a missing file, labelled as assumed, for the user to change. In a row.
void draw_assumed_count(Desk& desk, const ShapeFile& file);

}  // namespace tickscope
