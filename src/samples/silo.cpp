// A missile silo: an eight-sided bunker whose dome splits open, between a control room and fuel tanks.
#include "samples/building_kit.h"
#include "samples/sample_files.h"

namespace tickscope::samples {
namespace {

constexpr Vec shaft{26, 26, 0};
constexpr double deck_height = 8.8;

Surface bunker_surface(Vec point, Vec normal) {
    const double out = std::hypot(point.x - shaft.x, point.y - shaft.y);
    if (out < 9.2) {
        if (point.z > 6 && point.z < 6.8 && on_line(bearing(point, shaft), 1.0 / 12, 0.04))
            return {Ramp::Fire, 0.7, true};
        return {Ramp::Steel, point.z / 14};
    }
    if (normal.z > 0.9) return out < 12.6 ? hazard_stripe(bearing(point, shaft) * 72) : Surface{Ramp::Armour};
    if (point.z > 6.2 && point.z < 7.9) return {Ramp::House, 1.15};
    return {Ramp::Armour, on_line(point.z, 3.2, 0.8) ? 0.82 : 1};
}

void add_bunker(Model& model) {
    model.add(frustum(shaft, shaft + z_axis * deck_height, 18.5, 14.5, 8), bunker_surface)
        .hollow(rod(shaft + z_axis * 1.7, shaft + z_axis * 20, 9, 24));
    for (int side = 0; side < 8; ++side) {
        const Convex buttress = box({40, 24.8, 0}, {47, 27.2, 9.4}).cut({42.4, 26, 9.4}, {1, 0, 0.62});
        model.add(buttress, plain(Ramp::Steel)).turn(shaft, z_axis, (side + 0.5) / 8);
    }
    // The way in faces the viewer's left, and a vent the right.
    model.add(chamfered_box({22, 38, 0}, {30, 46, 7}, 0, 1), [](Vec point, Vec normal) {
        if (normal.y < 0.9 || std::abs(point.x - 26) > 2.5) return Surface{Ramp::Armour};
        return point.z > 5.2 ? Surface{Ramp::Glass, 0.8, true} : Surface{Ramp::Iron, on_line(point.x, 26) ? 0.3 : 0.9};
    });
    model.add(box({41, 22, 0}, {45, 30, 5.6}), louvred(Ramp::Steel));
}

void add_silo_doors(Model& model, double open) {
    const Vec centre = shaft + z_axis * deck_height;
    const Paint paint = [=](Vec point, Vec normal) {
        if (dot(normal, point - centre) < 0 || normal.z < -0.9) {
            return Surface{Ramp::Steel, normal.z < -0.999 ? 1.45 : 0.9};
        }
        const double from_seam = std::abs(point.y - centre.y);
        if (from_seam < 0.6) return Surface{Ramp::Iron, 0.4};
        if (from_seam < 2.6) return Surface{Ramp::House, 1.1};
        return Surface{Ramp::Steel, std::abs(from_seam - 6.4) < 0.36 ? 0.8 : 1.05};
    };
    for (const double side : {-1, 1}) {
        const Convex half = ellipsoid(centre, {10.4, 10.4, 4.4}).cut(centre, z_axis * -1).cut(centre, y_axis * -side);
        const Vec hinge = centre + Vec{0, 10.4 * side, 0.6};
        model.add(half, paint)
            .hollow(ellipsoid(centre, {9, 9, 3.2}))
            .turn(hinge, x_axis, -side * open * 0.36)
            .turn(shaft, z_axis, 0.125);
        model.add(rod(hinge - x_axis * 4, hinge + x_axis * 4, 1.4), plain(Ramp::Iron, 1.3)).turn(shaft, z_axis, 0.125);
    }
}

void add_missile(Model& model, double open) {
    const Vec lift = z_axis * (-21 + 25 * open);
    const Paint stripes = banded(plain(Ramp::White, 1.15), 12, 14.4, plain(Ramp::House, 1.2));
    const Vec shoulder = shaft + z_axis * 18;
    model.add(rod(shaft, shoulder, 3.4, 24), banded(stripes, 16.6, 17.4, plain(Ramp::Iron))).move(lift);
    model
        .add(ellipsoid(shoulder, {3.4, 3.4, 10}).cut(shoulder, z_axis * -1),
             banded(stripes, 22.5, 30, plain(Ramp::Red, 1.1)))
        .move(lift);
    for (int fin = 0; fin < 4; ++fin) {
        model.add(box({28, 25.5, 2}, {33, 26.5, 12}).cut({29.4, 26, 12}, {1, 0, 0.7}), plain(Ramp::Red))
            .turn(shaft, z_axis, fin / 4.0)
            .move(lift);
    }
}

Model silo(double open) {
    Model model = on_pad(2);
    add_bunker(model);
    model.add(chamfered_box({2, 32, 0}, {12, 45, 12}, 0, 1),
              banded(windowed(panelled(Ramp::Armour, 6), 6.4, 8.8), 9.6, 11, plain(Ramp::House, 1.15)));
    model.phase = Phase::Machinery;
    add_silo_doors(model, open);
    for (const Vec foot : {Vec{34, 5.5}, Vec{42, 7}}) {
        model.add(rod(foot, foot + z_axis * 12, 3.5, 24), banded(plain(Ramp::White), 8, 10, plain(Ramp::House, 1.15)));
        model.add(ellipsoid(foot + z_axis * 12, {3.5, 3.5, 2.2}), plain(Ramp::White));
    }
    model.phase = Phase::Fittings;
    add_pipe(model, {{42, 7, 5}, {45, 14, 5}, {45, 14, 0}}, 0.9, Ramp::Rust);
    add_fan(model, {7, 41, 12}, 2.6);
    add_mast(model, {5, 35, 12}, 10);
    add_barrel(model, {44, 42, pad_top}, Ramp::Rust);
    add_barrel(model, {40, 45, pad_top}, Ramp::Rust);
    if (open > 0) add_missile(model, open);
    return model;
}

}  // namespace

SampleFiles silo_files() {
    const auto damaged = [](double open) {
        return scarred(silo(open), {{{39, 36, 7}, 5}, {{10, 44, 11}, 4.5}, {{44, 9, 13}, 4.5}, {{22, 32, 12}, 3.2}});
    };
    std::vector<Model> frames;
    for (const bool healthy : {true, false}) {
        frames.push_back(silo(0));
        frames.push_back(damaged(0));
        for (int step = 1; step <= 5; ++step) frames.push_back(healthy ? silo(step / 5.0) : damaged(step / 5.0));
    }
    return {{"MYSILO.SHP", building_shp(frames)}, {"MYSILOMK.SHP", building_shp(buildup_of(silo(0), 12))}};
}

}  // namespace tickscope::samples
