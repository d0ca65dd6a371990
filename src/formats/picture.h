// One frame of art as palette indices. Index 0 is transparent.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/units.h"

namespace tickscope {

struct Picture {
    // The top-left pixel, measured from the centre of the canvas: the point that goes on the object's position.
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;  // Top row first.
};

using Palette = std::array<Rgb, 256>;  // 8 bits a channel.

}  // namespace tickscope
