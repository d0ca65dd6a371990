// Drawing something whose SHP holds its pictures and then their shadows (docs/engine/units.md).
#pragma once

#include <functional>
#include "scene/painter.h"

namespace tickscope {

// No frame number is capped: one outside the file draws nothing.
inline ArtFrame frame_within(const ShapeFile& file, std::int64_t frame) {
    return frame >= 0 && frame < file.frames ? static_cast<ArtFrame>(frame) : nothing_drawn;
}

struct Figure {
    const ShapeFile& file;
    std::int64_t frame;
    int direction = -1;  // Only a stand-in shows it.
    PaletteId palette = PaletteId::Unit;
    bool has_shadow = true;
};

void draw_figure(Painter& painter, const Figure& figure, Pixel at);

// Once as it is, or else in a ring. `draw` is given the place, and how far that copy is turned from `direction`.
void for_directions_shown(const Painter& painter, int direction,
                          const std::function<void(Pixel at, int turned_by)>& draw);

}  // namespace tickscope
