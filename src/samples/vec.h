// The space that the sample art is modelled in. A cell is 24 units along x and y, and z is up.
#pragma once

#include <cmath>
#include <numbers>

namespace tickscope::samples {

inline constexpr double full_turn = 2 * std::numbers::pi;

struct Vec {
    double x = 0, y = 0, z = 0;
};

inline constexpr Vec x_axis{1, 0, 0};
inline constexpr Vec y_axis{0, 1, 0};
inline constexpr Vec z_axis{0, 0, 1};

constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec operator*(Vec a, double k) { return {a.x * k, a.y * k, a.z * k}; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec unit(Vec a) { return a * (1 / length(a)); }

// About an axis of unit length, anticlockwise by a fraction of a turn.
inline Vec rotated(Vec a, Vec axis, double turns) {
    const double cosine = std::cos(turns * full_turn);
    return a * cosine + cross(axis, a) * std::sin(turns * full_turn) + axis * (dot(axis, a) * (1 - cosine));
}

// Level with the ground.
inline Vec heading(double turns) { return rotated(x_axis, z_axis, turns); }

// From 0 up to `period`, for negative values too.
inline double wrapped(double value, double period) { return value - period * std::floor(value / period); }

}  // namespace tickscope::samples
