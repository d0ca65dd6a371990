#include "samples/ray_caster.h"

#include <algorithm>

#include "samples/noise.h"

namespace tickscope::samples {
namespace {

// A point lands at (x - y, (x + y) / 2 - 1.25 z), so this direction is straight out of the screen.
constexpr Vec toward_eye{1, 1, 0.8};
constexpr Vec toward_sun{-0.3, 0.56, 0.772};

// A circle around each part as seen from one direction, which lets a ray along it pass most parts at a glance.
class Outlines {
public:
    Outlines(const Model& model, Vec direction)
        : across_(unit(cross(direction, z_axis))), up_(unit(cross(across_, direction))) {
        for (const Part& part : model.parts) {
            const Vec centre = part.origin + part.direction_to_world(part.shape.centre);
            circles_.push_back({dot(centre, across_), dot(centre, up_), part.shape.reach * part.shape.reach, &part});
        }
    }

    template <class Visit>
    void for_parts_near(Vec point, Visit visit) const {
        const double x = dot(point, across_);
        const double y = dot(point, up_);
        for (const Circle& c : circles_) {
            if ((x - c.x) * (x - c.x) + (y - c.y) * (y - c.y) <= c.radius_squared) visit(*c.part);
        }
    }

private:
    struct Circle {
        double x, y, radius_squared;
        const Part* part;
    };

    Vec across_;
    Vec up_;
    std::vector<Circle> circles_;
};

struct Hit {
    double t = 1e9;
    const Part* part = nullptr;
    Vec point;
    Vec normal;
    bool broken = false;  // On the inside of a scar.
};

// Each ray is a little off its pixel's centre, so that none runs exactly along an edge.
Vec ground_under(int column, int row) {
    const double across = column - building_canvas_width / 2.0 + 0.513;
    const double down = row - building_canvas_height / 2.0 + 0.521;
    return {down + across / 2, down - across / 2, 0};
}

class RayCaster {
public:
    explicit RayCaster(const Model& model) : model_(model), from_eye_(model, toward_eye), from_sun_(model, toward_sun) {
        for (const auto& [centre, radius] : model.scars) {
            for (const Vec slant : {Vec{0.5, 0.2, 0.8}, Vec{-0.7, 0.6, 0.3}}) {
                const Vec half = slant * radius;
                bites_.push_back(frustum(centre - half, centre + half, radius * 0.55, radius * 0.8, 5));
            }
        }
    }

    Rendering run(Layer layer) {
        hits_.reserve(width * height);
        for (int row = 0; row < height; ++row) {
            for (int column = 0; column < width; ++column) {
                hits_.push_back(nearest({ground_under(column, row) + toward_eye * 100, toward_eye * -1}));
            }
        }
        const Picture blank{-width / 2, -height / 2, width, height, std::vector<std::uint8_t>(hits_.size())};
        Rendering result{blank, blank};
        for (int i = 0; i < width * height; ++i) {
            const Part* part = hits_[i].part;
            if (part == nullptr) {
                if (layer == Layer::Whole && is_shaded(ground_under(i % width, i / width))) result.shadow.pixels[i] = 1;
            } else if (layer == Layer::Whole || part->attached) {
                result.picture.pixels[i] = colour(i % width, i / width);
            }
        }
        return result;
    }

private:
    static constexpr int width = building_canvas_width;
    static constexpr int height = building_canvas_height;

    // If the hit lies within `removed`, carries it to the far side.
    static bool pass_through(const Convex& removed, const Ray& ray, Hit& hit) {
        const std::optional<Crossing> gap = crossing(removed, ray);
        if (!gap || hit.t < gap->enter || hit.t >= gap->leave) return false;
        hit.t = gap->leave;
        hit.normal = gap->leave_normal * -1;
        return true;
    }

    Hit first_hit(const Part& part, const Ray& ray) const {
        const Ray own{part.direction_to_own(ray.from - part.origin), part.direction_to_own(ray.direction)};
        const std::optional<Crossing> span = crossing(part.shape, own);
        if (!span || span->leave <= 0) return {};
        Hit hit{std::max(span->enter, 0.0), &part, {}, part.direction_to_world(span->enter_normal)};
        for (double before = -1; before < hit.t;) {
            before = hit.t;
            for (const Convex& hollow : part.hollows) {
                if (!pass_through(hollow, own, hit)) continue;
                hit.normal = part.direction_to_world(hit.normal);
                hit.broken = false;
            }
            for (const Convex& bite : bites_) {
                if (part.phase != Phase::Foundation && pass_through(bite, ray, hit)) hit.broken = true;
            }
        }
        hit.point = ray.at(hit.t);
        return hit.t < span->leave && hit.point.z >= 0 ? hit : Hit{};
    }

    Hit nearest(const Ray& ray) const {
        Hit best;
        from_eye_.for_parts_near(ray.from, [&](const Part& part) {
            if (const Hit hit = first_hit(part, ray); hit.t < best.t - 1e-6) best = hit;
        });
        return best;
    }

    bool is_shaded(Vec point) const {
        bool shaded = false;
        from_sun_.for_parts_near(point, [&](const Part& part) {
            shaded = shaded || (!part.attached && first_hit(part, {point, toward_sun}).part != nullptr);
        });
        return shaded;
    }

    const Hit& hit_at(int column, int row) const {
        return hits_[std::clamp(row, 0, height - 1) * width + std::clamp(column, 0, width - 1)];
    }

    // From 0 to 1: how much of what shows nearby rises in front of this surface.
    double occlusion(int column, int row) const {
        const Hit& hit = hit_at(column, row);
        double sum = 0;
        for (int i = 0; i < 49; ++i) {
            const Hit& other = hit_at(column + i % 7 - 3, row + i / 7 - 3);
            if (other.part == nullptr || &other == &hit || (other.part->attached && !hit.part->attached)) continue;
            const Vec offset = other.point - hit.point;
            const double distance = length(offset);
            sum += std::max(0.0, dot(offset, hit.normal) / distance - 0.2) * std::max(0.0, 1 - distance / 9);
        }
        return std::min(sum / 12, 1.0);
    }

    // What a pixel artist adds: light along an edge that faces up, and a dark line behind anything in front.
    double edge_accent(int column, int row) const {
        const Hit& hit = hit_at(column, row);
        const Hit& below = hit_at(column, row + 1);
        if (below.part == hit.part && hit.normal.z > below.normal.z + 0.25 && dot(hit.normal, below.normal) < 0.8)
            return 0.16;
        for (const Hit* other : {&below, &hit_at(column - 1, row)}) {
            if (other->t < hit.t - 4 && other->part->attached == hit.part->attached) return -0.13;
        }
        return 0;
    }

    double soot(Vec point) const {
        double most = 0;
        for (const auto& [centre, radius] : model_.scars) {
            most = std::max(most, 1.15 - length(point - centre) / (radius * 2.2) + noise(point * 0.4) * 0.6 - 0.3);
        }
        return std::min(std::floor(most * 4) / 4, 0.75);
    }

    std::uint8_t colour(int column, int row) const {
        const Hit& hit = hit_at(column, row);
        const Part& part = *hit.part;
        Surface surface = part.paint(part.direction_to_own(hit.point - part.origin), part.direction_to_own(hit.normal));
        if (hit.broken) {
            const double ember = noise(hit.point * 0.7);
            if (ember > 0.76) return shade_of(Ramp::Fire, (ember - 0.66) * 2.6);
            surface = ember > 0.6 ? Surface{Ramp::Rust, 0.8} : Surface{Ramp::Iron, 0.9};
        }
        const double clean = 1 - soot(hit.point) * 0.8;
        if (surface.glows) return shade_of(surface.ramp, surface.tone * clean);

        double light = 0.29 + 0.08 * std::abs(hit.normal.z) + 0.08 * std::max(0.0, hit.normal.x);
        if (const double facing = dot(hit.normal, toward_sun);
            facing > 0 && !is_shaded(hit.point + hit.normal * 0.05)) {
            const double glint = std::max(0.0, dot(hit.normal, unit(toward_sun + unit(toward_eye))));
            light += 0.47 * facing + 0.2 * std::pow(glint, 24);
        }
        // Both occlusion and the result go in steps, because flat areas look drawn where gradients look computed.
        light = light * (1 - 0.18 * std::floor(occlusion(column, row) * 3 + 0.3)) + edge_accent(column, row);
        return shade_of(surface.ramp, std::round(light * surface.tone * clean * 11) / 11);
    }

    const Model& model_;
    Outlines from_eye_;
    Outlines from_sun_;
    std::vector<Convex> bites_;
    std::vector<Hit> hits_;
};

}  // namespace

Rendering render(const Model& model, Layer layer) { return RayCaster(model).run(layer); }

}  // namespace tickscope::samples
