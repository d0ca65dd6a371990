#include "samples/convex.h"

#include <algorithm>

namespace tickscope::samples {
namespace {

void add_plane(Convex& shape, Vec point, Vec outward) {
    shape.planes.push_back({unit(outward), dot(unit(outward), point)});
}

std::optional<Crossing> ellipsoid_crossing(Vec centre, Vec radii, const Ray& ray) {
    const auto scaled = [&](Vec a) { return Vec{a.x / radii.x, a.y / radii.y, a.z / radii.z}; };
    const Ray local{scaled(ray.from - centre), scaled(ray.direction)};
    const double a = dot(local.direction, local.direction);
    const double b = dot(local.from, local.direction);
    const double discriminant = b * b - a * (dot(local.from, local.from) - 1);
    if (discriminant <= 0) return std::nullopt;
    const double enter = (-b - std::sqrt(discriminant)) / a;
    const double leave = (-b + std::sqrt(discriminant)) / a;
    return Crossing{enter, leave, unit(scaled(local.at(enter))), unit(scaled(local.at(leave)))};
}

}  // namespace

Convex Convex::cut(Vec point, Vec outward) const {
    Convex shape = *this;
    add_plane(shape, point, outward);
    return shape;
}

Convex box(Vec low, Vec high) {
    Convex shape{(low + high) * 0.5, length(high - low) / 2};
    for (const Vec axis : {x_axis, y_axis, z_axis}) {
        add_plane(shape, high, axis);
        add_plane(shape, low, axis * -1);
    }
    return shape;
}

Convex chamfered_box(Vec low, Vec high, double upright, double top) {
    Convex shape = box(low, high);
    const Vec half = (high - low) * 0.5;
    for (const double x : {-1, 1}) {
        for (const double y : {-1, 1}) {
            const Vec below_corner = shape.centre + Vec{x * half.x, y * half.y, half.z - top};
            add_plane(shape, below_corner - Vec{x * upright, 0, 0}, {x, y, 0});
            add_plane(shape, below_corner, x == y ? Vec{x, 0, 1} : Vec{0, y, 1});
        }
    }
    return shape;
}

Convex frustum(Vec from, Vec to, double from_radius, double to_radius, int sides) {
    const double height = length(to - from);
    const Vec axis = unit(to - from);
    const Vec across = std::abs(axis.z) > 0.999 ? unit(cross(y_axis, axis)) : unit(cross(axis, z_axis));
    const double widest = std::max(from_radius, to_radius) / std::cos(full_turn / 2 / sides);
    Convex shape{(from + to) * 0.5, std::hypot(height / 2, widest)};
    add_plane(shape, to, axis);
    add_plane(shape, from, axis * -1);
    for (int side = 0; side < sides; ++side) {
        const Vec outward = rotated(across, axis, static_cast<double>(side) / sides);
        add_plane(shape, from + outward * from_radius, outward * height + axis * (from_radius - to_radius));
    }
    return shape;
}

Convex rod(Vec from, Vec to, double radius, int sides) { return frustum(from, to, radius, radius, sides); }

Convex ellipsoid(Vec centre, Vec radii) { return {centre, std::max({radii.x, radii.y, radii.z}), {}, radii}; }

Convex ball(Vec centre, double radius) { return ellipsoid(centre, {radius, radius, radius}); }

std::optional<Crossing> crossing(const Convex& shape, const Ray& ray) {
    const Vec miss = cross(shape.centre - ray.from, ray.direction);
    if (dot(miss, miss) > shape.reach * shape.reach * dot(ray.direction, ray.direction)) return std::nullopt;
    std::optional<Crossing> span = shape.radii ? ellipsoid_crossing(shape.centre, *shape.radii, ray) : Crossing{};
    if (!span) return span;
    for (const auto& [normal, distance] : shape.planes) {
        const double approach = dot(normal, ray.direction);
        const double room = distance - dot(normal, ray.from);
        if (std::abs(approach) < 1e-9) {
            if (room < 0) return std::nullopt;
        } else if (const double t = room / approach; approach < 0 && t > span->enter + 1e-9) {
            span->enter = t;
            span->enter_normal = normal;
        } else if (approach > 0 && t < span->leave - 1e-9) {
            span->leave = t;
            span->leave_normal = normal;
        }
        if (span->enter >= span->leave) return std::nullopt;
    }
    return span;
}

}  // namespace tickscope::samples
