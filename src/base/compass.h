// Directions on the map: 0 to 255, clockwise from north. On screen north-west is straight up (docs/engine/units.md).
#pragma once

#include <array>
#include <string_view>

namespace tickscope {

inline constexpr int direction_count = 256;
inline constexpr int compass_step = direction_count / 8;
inline constexpr std::array<std::string_view, 8> compass_points{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

// The nearest.
constexpr int compass_point_of(int direction) { return (direction + compass_step / 2) / compass_step % 8; }

constexpr bool can_turn_with(int facings) { return facings == 8 || facings == 16 || facings == 32 || facings == 64; }

// Which of so many pictures, or list entries, serves a direction: clockwise from north-west.
constexpr int facing_index(int direction, int facings) {
    if (!can_turn_with(facings)) return 0;
    return ((direction + 128 / facings) / (direction_count / facings) + facings / 8) % facings;
}

}  // namespace tickscope
