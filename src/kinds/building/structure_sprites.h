// The sprites that show a structure (docs/engine/structures.md, section 9).
#pragma once

#include "kinds/building/structure.h"
#include "scene/painter.h"
#include "sim/actor.h"

namespace tickscope {

void draw_structure(Painter& painter, const Structure& structure);

// A running attachment, with the two keys that place it.
struct MovablePart {
    std::string_view slot;
    Area area;  // What its pictures cover, from the structure's anchor.
    const Setting<int>* x;
    const Setting<int>* y;
};

// None unless the actor is a structure.
std::vector<MovablePart> movable_parts(const Mod& mod, const Actor& actor, SpriteArt& art);

// What it draws itself, without its attachments.
std::vector<ActorPart> structure_parts(const Mod& mod, const Structure& structure);

}  // namespace tickscope
