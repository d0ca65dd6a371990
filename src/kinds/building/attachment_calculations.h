// The calculations for what a structure attaches: its slots, its charge and its upgrades.
#pragma once

#include "explain/worksheet.h"
#include "kinds/building/building_type.h"

namespace tickscope {

void add_attachment_calculations(Worksheet& sheet, const BuildingType& type);

// Where the subject is an animation whose picture a structure picks, as a turret's: how that structure drives it.
void add_driving_structure(Worksheet& sheet);

}  // namespace tickscope
