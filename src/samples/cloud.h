// Draws fire, smoke and gas as overlapping billows, in a few flat shades so that they read as pixel art.
#pragma once

#include <vector>

#include "formats/picture.h"
#include "samples/ramps.h"
#include "samples/vec.h"

namespace tickscope::samples {

inline constexpr int effect_canvas_side = 96;

struct Billow {
    Vec centre;  // Pixels right of and below the canvas centre, and toward the viewer.
    double radius = 0;
    double heat = 0;  // 1 is white hot; under about 0.2 it is smoke.
};

struct Cloud {
    std::vector<Billow> billows;
    Ramp ramp = Ramp::Smoke;  // Of whatever is not burning.
    double tone = 1;
    double thinning = 0;  // From 0, solid, to 1, gone.
    Vec drift;            // Moves the turbulence through the cloud.
};

Picture draw(const Cloud& cloud);

}  // namespace tickscope::samples
