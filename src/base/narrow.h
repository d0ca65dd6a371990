// The game's narrowing conversions, by name. Each is defined for every input, which plain C++ casts are not.
#pragma once

#include <cstdint>
#include <limits>

#include "base/units.h"

namespace tickscope {

constexpr int s8(std::int64_t n) { return static_cast<std::int8_t>(n); }
constexpr int u8(std::int64_t n) { return static_cast<std::uint8_t>(n); }
constexpr int u16(std::int64_t n) { return static_cast<std::uint16_t>(n); }
constexpr std::int32_t s32(std::int64_t n) { return static_cast<std::int32_t>(n); }

constexpr std::int32_t add32(std::int64_t a, std::int64_t b) { return s32(a + b); }
constexpr std::int32_t sub32(std::int64_t a, std::int64_t b) { return s32(a - b); }
constexpr std::int32_t mul32(std::int32_t a, std::int32_t b) { return s32(std::int64_t{a} * b); }

// One rounding to single precision: f(x) in the engine pages.
constexpr float single(double x) { return static_cast<float>(x); }

// Drops the fraction as x86 does: whatever does not fit, NaN included, becomes the lowest integer.
// WebAssembly's own conversion would saturate instead.
constexpr std::int32_t truncate32(double x) {
    return x > -2147483649.0 && x < 2147483648.0 ? static_cast<std::int32_t>(x)
                                                 : std::numeric_limits<std::int32_t>::min();
}

constexpr Coord operator+(Coord a, Coord b) { return {add32(a.x, b.x), add32(a.y, b.y), add32(a.z, b.z)}; }
constexpr Coord operator-(Coord a, Coord b) { return {sub32(a.x, b.x), sub32(a.y, b.y), sub32(a.z, b.z)}; }

}  // namespace tickscope
