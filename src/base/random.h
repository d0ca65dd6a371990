// A seeded generator (SplitMix64) that gives the same draws on every platform. It is not the game's own.
#pragma once

#include <algorithm>
#include <cstdint>

namespace tickscope {

class Random {
public:
    explicit Random(std::uint64_t seed = 1) : state_(seed) {}

    // R in the engine pages: uniform over all signed 32-bit integers.
    std::int32_t draw() { return static_cast<std::int32_t>(next() >> 32); }

    // R rem divisor, which has the sign of the draw. The divisor must not be 0.
    std::int32_t rem(std::int64_t divisor) { return static_cast<std::int32_t>(draw() % divisor); }

    // Uniform between two bounds in either order, ends included.
    std::int32_t between(std::int64_t a, std::int64_t b) {
        const auto span = static_cast<std::uint64_t>(std::max(a, b) - std::min(a, b)) + 1;
        return static_cast<std::int32_t>(std::min(a, b) + static_cast<std::int64_t>(next() % span));
    }

    // U(a,b) in the engine pages.
    double real(double a, double b) { return a + (b - a) * (static_cast<double>(next() >> 11) * 0x1p-53); }

    // A generator for another object, whose draws then leave this one's alone.
    Random fork() { return Random(next()); }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

}  // namespace tickscope
