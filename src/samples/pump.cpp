// A nodding pump: a crank rocks a beam, which lifts a rod out of the well, in front of a storage tank.
#include "samples/building_kit.h"
#include "samples/sample_files.h"

namespace tickscope::samples {
namespace {

constexpr Vec beam_pivot{25, 34, 23};
constexpr Vec crank_axle{11, 34, 10};
constexpr Vec well{42, 34, 0};

void add_storage_tank(Model& model) {
    constexpr Vec foot{35, 12, 0};
    const Paint plates = [=](Vec point, Vec) {
        const bool seam = on_line(bearing(point, foot), 1.0 / 12, 0.016) || on_line(point.z + 3, 8, 0.8);
        return Surface{Ramp::Armour, seam ? 0.85 : 1.05};
    };
    model.add(rod(foot, foot + z_axis * 3, 10, 32), plain(Ramp::Iron, 1.2));
    model.add(rod(foot, foot + z_axis * 13, 9, 32), banded(plates, 8.8, 11.2, plain(Ramp::House, 1.2)));
    model.add(frustum(foot + z_axis * 13, foot + z_axis * 15.6, 9.4, 3, 12), plain(Ramp::Steel));
    add_fan(model, foot + z_axis * 15.4, 2.8);
}

void add_pump_frame(Model& model) {
    model.add(box({4, 28, 0}, {35, 41, 3.2}), [](Vec point, Vec normal) {
        return normal.z > 0.9 ? panelled(Ramp::Steel, 4)(point, normal) : hazard_stripe(point.x + point.y + point.z);
    });
    model.add(chamfered_box({6, 31, 3}, {16, 37, 12}, 0, 2), panelled(Ramp::Steel, 5));
    for (const double side : {-1, 1}) {
        const Vec top = beam_pivot + Vec{0, 2 * side, -1};
        const Vec left{19.5, 34 + 5 * side, 3};
        const Vec right{31.5, 34 + 5 * side, 3};
        const auto partway = [&](Vec foot, double share) { return foot + (top - foot) * share; };
        for (const Vec foot : {left, right}) model.add(rod(foot, top, 0.8, 4), plain(Ramp::White));
        model.add(rod(partway(left, 0.45), partway(right, 0.45), 0.5, 4), plain(Ramp::White, 0.9));
        model.add(rod(left, partway(right, 0.45), 0.4, 4), plain(Ramp::White, 0.8));
    }
    model.add(rod(beam_pivot - y_axis * 3.2, beam_pivot + y_axis * 3.2, 1.6), plain(Ramp::Iron, 1.3));
    model.add(rod(well, well + z_axis * 3, 3.4, 16), plain(Ramp::Steel));
    model.add(rod(well, well + z_axis * 7, 1.7), banded(plain(Ramp::Rust), 5.8, 8, plain(Ramp::Steel)));
}

void add_pump_linkage(Model& model, double crank_turns, double nod) {
    const auto rocked = [&](Vec point) { return beam_pivot + rotated(point - beam_pivot, y_axis, nod); };
    const Paint girder = [](Vec point, Vec normal) {
        return Surface{Ramp::House,
                       normal.y > 0.9 && std::abs(point.z - 25) < 0.8 && !on_line(point.x, 4) ? 0.75 : 1.2};
    };
    model.add(box({9, 32.6, 23.3}, {38, 35.4, 26.7}), girder).turn(beam_pivot, y_axis, nod);
    Convex head = box({35, 32, 17}, {43, 36, 30}).cut({35, 34, 23}, {-1, 0, -0.8}).cut({35, 34, 28}, {-0.6, 0, 1});
    for (int facet = -3; facet <= 3; ++facet) {
        const Vec outward = rotated(x_axis, y_axis, facet * 0.02);
        head = head.cut(beam_pivot + outward * 17, outward);
    }
    model.add(head, banded(plain(Ramp::White, 1.15), 19, 21.4, plain(Ramp::Red, 1.2))).turn(beam_pivot, y_axis, nod);
    model.add(rod(well + x_axis * 0.2, well + Vec{0.2, 0, 23}, 0.4), plain(Ramp::White, 1.3));
    const Vec clamp = well + z_axis * (12.5 - nod * 80);
    model.add(box(clamp - Vec{0.9, 1.8, 0.6}, clamp + Vec{0.9, 1.8, 0.6}), plain(Ramp::Yellow));

    const Vec tail = rocked({10.5, 34, 23});
    model.add(rod(tail - y_axis * 6, tail + y_axis * 6, 0.9), plain(Ramp::Steel));
    for (const double side : {-1, 1}) {
        const Vec hub = crank_axle + y_axis * (4.2 * side);
        const Convex weight =
            rod(hub - y_axis * 0.9, hub + y_axis * 0.9, 6.4, 20).cut(hub, {-1, 0, 0.6}).cut(hub, {-1, 0, -0.6});
        model.add(weight, plain(Ramp::Red, 1.1)).turn(crank_axle, y_axis, crank_turns);
        model.add(rod(hub - y_axis * 1.2, hub + y_axis * 1.2, 1.7), plain(Ramp::Steel));
        const Vec pin = crank_axle + rotated({3.8, 5.8 * side, 0}, y_axis, crank_turns);
        model.add(rod(pin, tail + y_axis * (5.8 * side), 0.55), plain(Ramp::White, 1.1));
    }
}

Model pump(double crank_turns, double nod) {
    Model model = on_pad(2);
    add_storage_tank(model);
    model.add(chamfered_box({4, 4, 0}, {18, 18, 9.6}, 0, 1), windowed(panelled(Ramp::Armour, 7), 4.8, 7.2));
    model.phase = Phase::Machinery;
    add_pump_frame(model);
    add_pipe(model, {{42, 34, 4}, {45, 28, 4}, {45, 18, 4}, {40, 15, 4}}, 1.1, Ramp::Rust);
    add_fan(model, {13, 10, 9.6}, 3);
    model.phase = Phase::Fittings;
    add_pump_linkage(model, crank_turns, nod);
    add_barrel(model, {38, 44.5, pad_top}, Ramp::Glass);
    add_barrel(model, {43, 43, pad_top}, Ramp::Rust);
    return model;
}

}  // namespace

SampleFiles pump_files() {
    std::vector<Model> frames;
    frames.reserve(9);
    for (int step = 0; step < 8; ++step) frames.push_back(pump(step / 8.0, -0.045 * std::sin(step * full_turn / 8)));
    frames.push_back(scarred(pump(0.3, 0.07), {{{40, 18, 12}, 5.5}, {{14, 38, 13}, 4}, {{30, 41, 4}, 3.5}}));
    return {{"MYPUMP.SHP", building_shp(frames)}, {"MYPUMPMK.SHP", building_shp(buildup_of(frames.front(), 10))}};
}

}  // namespace tickscope::samples
