// The sprites that show a structure (docs/engine/structures.md, section 9).
#pragma once

#include "kinds/building/structure.h"
#include "scene/painter.h"
#include "sim/actor.h"

namespace tickscope {

void draw_structure(Painter& painter, const Structure& structure);

// What it draws itself, without its attachments.
std::vector<ActorPart> structure_parts(const Mod& mod, const Structure& structure);

}  // namespace tickscope
