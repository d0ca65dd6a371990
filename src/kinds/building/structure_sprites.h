// The sprites that show a structure (docs/engine/structures.md, section 9).
#pragma once

#include "kinds/building/structure.h"
#include "scene/painter.h"

namespace tickscope {

void draw_structure(Painter& painter, const Structure& structure);

}  // namespace tickscope
