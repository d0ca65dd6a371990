// A house's colour, which replaces 16 entries of the unit palette (docs/engine/art-files.md, section 2).
// The rounding from hue, saturation and value to red, green and blue is that of sibling engines, and unconfirmed.
#pragma once

#include <cstdint>

#include "formats/picture.h"

namespace tickscope {

inline constexpr int first_house_index = 16;
inline constexpr int house_shades = 16;

// An entry of the rules' [Colors].
struct Hsv {
    std::uint8_t hue = 0, saturation = 0, value = 0;
    bool operator==(const Hsv&) const = default;
};

Rgb to_rgb(Hsv colour);

Palette with_house_colour(Palette palette, Hsv colour);

}  // namespace tickscope
