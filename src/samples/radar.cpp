// A radar station. Its dish and its warning light are attached animations, drawn over the base.
#include "samples/building_kit.h"
#include "samples/sample_files.h"

namespace tickscope::samples {
namespace {

constexpr Vec turntable{21, 21, 19};
constexpr Vec warning_light{42, 7, 15.5};

Model radar_base() {
    Model model = on_pad(2);
    const Paint hall = banded(windowed(panelled(Ramp::Armour, 8), 4.8, 7.2), 8, 9.6, plain(Ramp::House, 1.2));
    model.add(chamfered_box({6, 6, 0}, {36, 38, 11.2}, 3, 1.4), hall);
    model.add(chamfered_box({34, 17, 0}, {46, 33, 7.2}, 0, 1), [](Vec point, Vec normal) {
        const bool vent = normal.x > 0.9 && std::abs(point.y - 25) < 6 && point.z < 5.6;
        return (vent ? louvred(Ramp::Steel) : plain(Ramp::Steel))(point, normal);
    });
    model.add(chamfered_box({14, 36, 0}, {26, 44, 8}, 0, 1), [](Vec point, Vec normal) {
        const double across = std::abs(point.x - 20);
        if (normal.y < 0.9 || across > 5) return Surface{Ramp::Armour};
        return across > 3 || point.z > 5.6 ? hazard_stripe((point.x + point.z) * 1.5)
                                           : louvred(Ramp::Iron)(point, normal);
    });
    model.add(box({38, 3, 0}, {46, 11, 5}), panelled(Ramp::Armour, 4));

    model.phase = Phase::Machinery;
    const Vec foot{turntable.x, turntable.y, 11};
    model.add(rod(foot, foot + z_axis * 1.4, 10, 8), plain(Ramp::Iron, 1.3));
    model.add(frustum(foot, turntable - z_axis * 1.6, 8, 5.4, 8),
              banded(plain(Ramp::Steel), 14, 15.6, plain(Ramp::House, 1.2)));
    model.add(rod(turntable - z_axis * 1.6, turntable, 6, 24), plain(Ramp::Steel, 0.9));
    for (const double y : {21.5, 28.5}) add_fan(model, {41, y, 7.2}, 2.8);
    model.add(box({9, 31, 11}, {17, 35, 13.4}), louvred(Ramp::Steel));
    add_pipe(model, {{30, 32, 10}, {30, 32, 13}, {30, 41, 13}, {30, 41, 0}}, 0.9, Ramp::Rust);
    model.add(rod({41, 41, 0}, {41, 41, 4.6}, 4, 16), plain(Ramp::Steel));
    model.add(ball({41, 41, 6.4}, 4.2), plain(Ramp::White));
    model.add(rod(warning_light - z_axis * 12, warning_light, 0.7),
              [](Vec point, Vec) { return Surface{on_line(point.z, 4.8, 2.4) ? Ramp::Red : Ramp::White, 1.2}; });
    model.add(ball(warning_light, 1.6), plain(Ramp::Red, 0.5));
    add_barrel(model, {6, 43, pad_top}, Ramp::Rust);
    model.phase = Phase::Fittings;
    return model;
}

Model with_dish(Model model, double turns, bool damaged) {
    constexpr Vec hub = turntable + z_axis * 8;
    constexpr Vec back = hub + x_axis;  // The dish is modelled facing along x, then tilted and turned.
    constexpr double curve = 15;
    constexpr Vec sphere = back + x_axis * curve;
    const std::size_t first = model.parts.size();
    const Paint paint = [=](Vec point, Vec normal) {
        const double out = std::hypot(point.y - hub.y, point.z - hub.z);
        const bool rib = on_line(std::atan2(point.y - hub.y, point.z - hub.z) / full_turn + 0.06, 0.125, 0.14 / out);
        const double clean = damaged && length(point - (hub + Vec{5, 8, 7})) < 9 ? 0.55 : 1;
        if (out > 9.7) return Surface{Ramp::House, 1.3 * clean};
        return normal.x > 0 ? Surface{Ramp::White, (rib ? 0.95 : 1.2) * clean}
                            : Surface{Ramp::White, (rib ? 0.8 : 1.05) * clean};
    };
    Part& bowl =
        model.add(ball(sphere, curve).cut(back + x_axis * 5, x_axis), paint).hollow(ball(sphere + x_axis, curve));
    if (damaged) {
        bowl.hollow(rod(hub + Vec{-3, 8, 7}, hub + Vec{9, 8, 7}, 4.4, 3));
        bowl.hollow(rod(hub + Vec{-3, -5, -3}, hub + Vec{9, -5, -3}, 1.5, 5));
    }
    const Vec horn = back + Vec{11, 0, damaged ? -3.0 : 0};
    model.add(frustum(back, horn, 1, 0.4, 8), plain(Ramp::Iron, 1.3));
    model.add(ball(horn, 1.3), plain(Ramp::Red, damaged ? 0.6 : 1.3));
    model.add(box(hub - Vec{4.5, 2, 2}, hub + Vec{1.5, 2, 2}), plain(Ramp::Armour));
    for (std::size_t i = first; i < model.parts.size(); ++i) model.parts[i].turn(hub, y_axis, damaged ? -0.06 : -0.08);
    model.add(frustum(turntable, hub, 3.2, 1.8, 8), plain(Ramp::Steel));
    for (std::size_t i = first; i < model.parts.size(); ++i)
        model.parts[i].turn(hub, z_axis, 0.23 + turns).attached = true;
    return model;
}

Model with_warning_light(Model model, double brightness) {
    const Paint bulb = [=](Vec, Vec normal) {
        return Surface{Ramp::Red, brightness * (0.5 + 0.55 * std::pow(dot(normal, unit({1, 1, 0.8})), 4)), true};
    };
    model.add(ball(warning_light, 1.7 + 0.7 * brightness * brightness), bulb).attached = true;
    for (const Vec out : {unit({1, -1, 0}), z_axis}) {
        const Vec arm = out * (5.5 * brightness * brightness);
        model.add(rod(warning_light - arm, warning_light + arm, 0.38), glowing(Ramp::Red, 0.75 * brightness)).attached =
            true;
    }
    return model;
}

}  // namespace

SampleFiles radar_files() {
    const Model base = radar_base();
    std::vector<Scar> scars{{{34, 36, 10}, 5}, {{10, 37, 10}, 4}, {{45, 20, 7}, 4}};
    const Model damaged = scarred(base, scars);
    scars.insert(scars.end(), {{{23, 40, 9}, 7}, {{34, 14, 11}, 7.5}, {{43, 42, 9}, 4.5}, {{9, 22, 12}, 6}});
    std::vector<Model> dish, damaged_dish, blink;
    for (int step = 0; step < 16; ++step) {
        dish.push_back(with_dish(base, step / 16.0, false));
        damaged_dish.push_back(with_dish(base, step / 16.0, true));
    }
    for (const double brightness : {0.35, 0.7, 1.0, 0.55}) blink.push_back(with_warning_light(base, brightness));
    return {{"MYRADAR.SHP", building_shp({base, damaged, scarred(base, scars)})},
            {"MYRADARMK.SHP", building_shp(buildup_of(dish.front(), 10))},
            {"MYDISH.SHP", attachment_shp(dish)},
            {"MYDISHD.SHP", attachment_shp(damaged_dish)},
            {"MYBLINK.SHP", attachment_shp(blink)}};
}

}  // namespace tickscope::samples
