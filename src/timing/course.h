// A length and a direction in the game's single precision (docs/engine/particles.md, section 3).
#pragma once

#include <cmath>

#include "base/narrow.h"

namespace tickscope {

struct Vector {
    float x = 0, y = 0, z = 0;
    bool operator==(const Vector&) const = default;
};

struct Course {
    float length = 0;
    Vector direction;
};

inline Course course_of(double dx, double dy, double dz) {
    const float length = std::sqrt(single(dx * dx + dy * dy + dz * dz));
    if (length == 0) return {};
    return {length, {single(dx / length), single(dy / length), single(dz / length)}};
}

inline Course course_of(Coord offset) { return course_of(offset.x, offset.y, offset.z); }

}  // namespace tickscope
