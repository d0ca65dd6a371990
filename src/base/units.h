// The quantities that the game counts. A game frame, an artwork frame and a screen refresh are three things.
#pragma once

#include <cstdint>

namespace tickscope {

using Tick = std::int64_t;      // A moment, in game frames. Wide, so that "now + any delay" cannot overflow.
using Ticks = std::int32_t;     // A delay, in game frames.
using ArtFrame = std::int32_t;  // A picture's number within an SHP file.
using Leptons = std::int32_t;
using GameSpeed = std::int32_t;  // The player's setting: 0 is the fastest.

inline constexpr ArtFrame nothing_drawn = -1;
inline constexpr Leptons leptons_per_cell = 256;

// A place or an offset on the map. X grows to the east, Y to the south and Z upward.
struct Coord {
    Leptons x = 0, y = 0, z = 0;
    bool operator==(const Coord&) const = default;
};

struct Rgb {
    std::uint8_t r = 0, g = 0, b = 0;
    bool operator==(const Rgb&) const = default;
};

}  // namespace tickscope
