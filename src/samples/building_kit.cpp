#include "samples/building_kit.h"

#include <algorithm>

#include "base/random.h"
#include "formats/art/shp_writer.h"
#include "samples/noise.h"
#include "samples/ray_caster.h"

namespace tickscope::samples {
namespace {

Surface pad_surface(Vec point, Vec normal) {
    if (normal.z < 0.9) return {Ramp::Concrete, on_line(along_wall(point, normal), 8) ? 0.6 : 0.9};
    if (on_line(point.x, 8) || on_line(point.y, 8)) return {Ramp::Concrete, 0.64};
    return {Ramp::Concrete, noise(point * 0.3) > 0.66 ? 0.73 : 0.8};
}

double top_of(const Part& part) {
    double top = 0;
    const Ray up{part.shape.centre, part.direction_to_own(z_axis)};
    if (const std::optional<Crossing> span = crossing(part.shape, up)) top = span->leave;
    return (part.origin + part.direction_to_world(part.shape.centre)).z + top;
}

// Bare steel, with a welding line where the paint has got to.
Paint unfinished(const Part& part, double painted_height) {
    return [part, painted_height](Vec point, Vec normal) {
        const double height = (part.origin + part.direction_to_world(point)).z;
        if (height < painted_height) return part.paint(point, normal);
        if (height < painted_height + 0.9) return Surface{Ramp::Glass, 0.85, true};
        return Surface{Ramp::Steel};
    };
}

void add_scaffold(Model& model, double height) {
    const std::array<Vec, 4> corners{{{5, 5}, {43, 5}, {43, 43}, {5, 43}}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec top = corners[i] + z_axis * height;
        model.add(rod(corners[i], top + z_axis, 1, 4), [](Vec point, Vec) { return hazard_stripe(point.z * 1.5); });
        model.add(rod(top, corners[(i + 1) % 4] + z_axis * height, 0.5, 4), plain(Ramp::Yellow));
    }
}

}  // namespace

Model on_pad(int cells) {
    const double side = 24.0 * cells;
    Model model;
    model.add(chamfered_box({1, 1, 0}, {side, side, pad_top}, 3, 0), pad_surface);
    model.phase = Phase::Walls;
    return model;
}

void add_barrel(Model& model, Vec foot, Ramp ramp) {
    model.add(rod(foot, foot + z_axis * 4.4, 1.8), banded(plain(ramp), foot.z + 1.8, foot.z + 2.6, plain(ramp, 0.6)));
}

void add_fan(Model& model, Vec foot, double radius) {
    model.add(rod(foot, foot + z_axis * 1.4, radius, 16), [=](Vec point, Vec normal) {
        const double out = std::hypot(point.x - foot.x, point.y - foot.y);
        if (normal.z < 0.9 || out > radius - 0.9 || out < 0.8) return Surface{Ramp::Steel};
        return Surface{Ramp::Iron, on_line(bearing(point, foot), 0.25, 0.12) ? 1 : 0.2};
    });
}

void add_pipe(Model& model, const std::vector<Vec>& bends, double radius, Ramp ramp) {
    for (std::size_t i = 1; i < bends.size(); ++i) {
        model.add(rod(bends[i - 1], bends[i], radius), plain(ramp));
        if (i > 1) model.add(ball(bends[i - 1], radius * 1.25), plain(ramp));
    }
}

void add_mast(Model& model, Vec foot, double height) {
    model.add(rod(foot, foot + z_axis * 2, 0.9), plain(Ramp::Iron));
    model.add(rod(foot, foot + z_axis * height, 0.36), plain(Ramp::White, 1.2));
    model.add(ball(foot + z_axis * height, 0.8), glowing(Ramp::Red, 0.75));
}

Model scarred(Model model, const std::vector<Scar>& scars) {
    Random random(7);
    model.scars = scars;
    model.phase = Phase::Foundation;
    const Vec middle = model.parts.front().shape.centre;
    for (const auto& [centre, radius] : scars) {
        for (int i = 0; i < 7; ++i) {
            const Vec near = centre + heading(i / 7.0) * (radius * random.real(0.8, 1.9));
            const Vec spot{std::clamp(near.x, 4.0, 2 * middle.x - 4), std::clamp(near.y, 4.0, 2 * middle.y - 4),
                           pad_top};
            const Vec half{random.real(0.7, 1.7), random.real(0.6, 1.1), 0.8};
            model.add(box(spot - half, spot + half), plain(i % 2 == 0 ? Ramp::Armour : Ramp::Steel))
                .turn(spot, unit({1, 0.5, 2}), random.real(0, 1));
        }
    }
    return model;
}

std::vector<Model> buildup_of(const Model& finished, int steps) {
    std::array<double, 4> phase_tops{};
    for (const Part& part : finished.parts) {
        double& top = phase_tops[static_cast<int>(part.phase)];
        top = std::max(top, top_of(part) + 0.5);
    }
    std::vector<Model> frames;
    for (int step = 1; step < steps; ++step) {
        const double progress = static_cast<double>(step) / steps;
        const auto share = [&](double from, double to) {
            return std::clamp((progress - from) / (to - from), 0.0, 1.0);
        };
        const std::array<double, 4> risen{1, share(0.12, 0.4), share(0.25, 0.58), share(0.35, 0.7)};
        Model& frame = frames.emplace_back();
        for (Part part : finished.parts) {
            const int phase = static_cast<int>(part.phase);
            if (risen[phase] == 0) continue;
            if (part.phase == Phase::Foundation) {
                const double margin = std::round(24 * (1 - share(-0.05, 0.2)));
                for (const Convex::Plane& side : box({margin, margin, -1}, {48 - margin, 48 - margin, 9}).planes) {
                    part.shape.planes.push_back(side);
                }
            } else {
                // Whole pixels, so that a rising part keeps its picture.
                part.move(z_axis * (-0.8 * std::round(phase_tops[phase] * (1 - risen[phase]) / 0.8)));
                part.paint = unfinished(part, std::ranges::max(phase_tops) * std::pow(share(0.55, 1), 1.7));
            }
            frame.parts.push_back(std::move(part));
        }
        const double scaffold = 13 * share(0.08, 0.3) * (1 - share(0.66, 0.9));
        if (scaffold > pad_top) add_scaffold(frame, scaffold);
    }
    frames.push_back(finished);
    return frames;
}

std::string building_shp(const std::vector<Model>& frames) {
    std::vector<Picture> pictures(2 * frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        Rendering rendering = render(frames[i], Layer::Whole);
        pictures[i] = std::move(rendering.picture);
        pictures[i + frames.size()] = std::move(rendering.shadow);
    }
    return write_shp(building_canvas_width, building_canvas_height, pictures);
}

std::string attachment_shp(const std::vector<Model>& frames) {
    std::vector<Picture> pictures;
    pictures.reserve(frames.size());
    for (const Model& frame : frames) pictures.push_back(render(frame, Layer::AttachedParts).picture);
    return write_shp(building_canvas_width, building_canvas_height, pictures);
}

}  // namespace tickscope::samples
