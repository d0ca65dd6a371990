// Pictures that Tickscope draws itself: numbered frames for missing art, and the ground.
#pragma once

#include "formats/picture.h"

namespace tickscope {

struct Footprint {
    int width = 1, height = 1;  // In cells.

    bool operator==(const Footprint&) const = default;
};

// What a missing file would have shown.
enum class StandInShape { Structure, Buildup, Effect, Attachment, Particle, Figure, Turret };

struct StandInStyle {
    StandInShape shape = StandInShape::Effect;
    Footprint footprint;
    int direction = -1;  // In which a figure or a turret points, if in any.
};

// A structure's, a buildup's or a figure's second half is shadows, as in a real file.
Picture stand_in_picture(const StandInStyle& style, ArtFrame frame, int frames);

Picture debris_picture();
Picture footprint_picture(Footprint footprint);

// Tiles the plane. Its top-left pixel is the top corner of a cell.
Picture ground_picture();

Palette stand_in_palette();

// For real art whose palette is missing: greys, with room for a house colour.
Palette grey_palette();

}  // namespace tickscope
