// Convex shapes, and where a ray enters and leaves one.
#pragma once

#include <optional>
#include <vector>

#include "samples/vec.h"

namespace tickscope::samples {

struct Ray {
    Vec from;
    Vec direction;

    Vec at(double t) const { return from + direction * t; }
};

// Whatever lies behind all its planes, and within its ellipsoid if it has one.
struct Convex {
    struct Plane {
        Vec normal;  // Outward, of unit length.
        double distance = 0;
    };

    Vec centre;
    double reach = 0;  // No point is further than this from the centre.
    std::vector<Plane> planes;
    std::optional<Vec> radii;

    // Without whatever lies beyond `point` in the direction `outward`.
    Convex cut(Vec point, Vec outward) const;
};

Convex box(Vec low, Vec high);
// With its upright edges, and those of its top, taken off.
Convex chamfered_box(Vec low, Vec high, double upright, double top);
// Radii are measured to the middle of a side. Many sides make a cylinder or a cone.
Convex frustum(Vec from, Vec to, double from_radius, double to_radius, int sides = 24);
Convex rod(Vec from, Vec to, double radius, int sides = 12);
Convex ellipsoid(Vec centre, Vec radii);
Convex ball(Vec centre, double radius);

struct Crossing {
    double enter = -1e9;
    double leave = 1e9;
    Vec enter_normal;
    Vec leave_normal;
};

std::optional<Crossing> crossing(const Convex& shape, const Ray& ray);

}  // namespace tickscope::samples
