// Assumes a frame count for each missing SHP: enough for every sequence, damaged frame and shadow that asks for it.
#pragma once

#include "model/mod.h"

namespace tickscope {

inline constexpr int most_shp_frames = 32767;

// `chosen` overrides the guesses. A chosen count of 0 leaves the file missing.
void assume_missing_shapes(Mod& mod, const FrameCounts& chosen);

}  // namespace tickscope
