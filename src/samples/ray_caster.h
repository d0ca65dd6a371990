// Draws a model in the game's projection, with the origin on the canvas centre. One ray a pixel keeps edges crisp;
// a key light from the left, occlusion and a highlight on each upper edge then pick a shade from the surface's ramp.
#pragma once

#include "formats/picture.h"
#include "samples/model.h"

namespace tickscope::samples {

inline constexpr int building_canvas_width = 144;
inline constexpr int building_canvas_height = 112;

enum class Layer { Whole, AttachedParts };

struct Rendering {
    Picture picture;
    Picture shadow;  // 1 where the bare ground is shaded.
};

Rendering render(const Model& model, Layer layer);

}  // namespace tickscope::samples
