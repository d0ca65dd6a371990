// From leptons to screen pixels, and the facing bank that follows from it (docs/engine/particles.md, section 7).
#pragma once

#include "base/units.h"

namespace tickscope {

inline constexpr int cell_pixels_wide = 48;
inline constexpr int cell_pixels_high = 24;

struct Pixel {
    int x = 0, y = 0;
    bool operator==(const Pixel&) const = default;
};

constexpr Pixel operator+(Pixel a, Pixel b) { return {a.x + b.x, a.y + b.y}; }
constexpr Pixel operator-(Pixel a, Pixel b) { return {a.x - b.x, a.y - b.y}; }

Pixel project(Coord place);

// The offset on the ground that moves a point by so many pixels.
Coord ground_offset(double right, double down);

// 0 vertical on screen, 1 rising to the right, 2 horizontal, 3 falling to the right. Opposite directions share one.
int facing_bank(Coord origin, Coord target);

}  // namespace tickscope
