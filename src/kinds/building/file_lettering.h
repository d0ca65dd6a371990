// Whether the name of one of a structure's files gets the theater's letter (docs/engine/art-files.md, section 3, and
// other-engines.md, sections 1 and 2).
#pragma once

#include "kinds/building/building_type.h"
#include "model/shape_files.h"
#include "timing/calc.h"

namespace tickscope {

// Both are without an extension.
std::string lettered_name(const Calc& calc, const ShapeFinder& finder, const BuildingType& type,
                          const std::string& name);

}  // namespace tickscope
