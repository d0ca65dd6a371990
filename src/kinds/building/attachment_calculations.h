// The calculations for what a structure attaches: its slots, its charge and its upgrades.
#pragma once

#include "explain/worksheet.h"
#include "kinds/building/building_type.h"

namespace tickscope {

void add_attachment_calculations(Worksheet& sheet, const BuildingType& type);

}  // namespace tickscope
