// The sample palettes: ramps of 16 shades, whose shadows lean to blue and whose lights lean to yellow.
// The unit and animation palettes hold the same ramps, so that a sample still reads when an INI swaps them.
#pragma once

#include <cstdint>

#include "formats/picture.h"

namespace tickscope::samples {

// The value is the ramp's row in the palette. Row 1 is where the game puts the house colour.
enum class Ramp { House = 1, Steel, Concrete, Armour, White, Yellow, Rust, Red, Glass, Fire, Smoke, Gas, Iron };

// `brightness` runs from 0 to 1, and is clamped.
std::uint8_t shade_of(Ramp ramp, double brightness);

Palette sample_palette();

}  // namespace tickscope::samples
