// Fits an image into 256 colours: exactly if it has no more, otherwise by splitting groups of colours at their mean.
// There is no dithering, which would speckle pixel art and shimmer from frame to frame.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/units.h"

namespace tickscope {

struct IndexedPixels {
    std::vector<Rgb> colours;
    std::vector<std::uint8_t> indices;
};

IndexedPixels quantise(std::span<const Rgb> pixels);

}  // namespace tickscope
