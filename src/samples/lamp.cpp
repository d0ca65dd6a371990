// A beacon on one cell: a striped tower under a caged lantern.
#include "samples/building_kit.h"
#include "samples/sample_files.h"

namespace tickscope::samples {
namespace {

Vec tower_at(double height) { return {12.5, 12.5, height}; }

Model beacon(bool lit) {
    Model model = on_pad(1);
    model.add(frustum(tower_at(0), tower_at(6), 8.5, 6.5, 8), banded(plain(Ramp::Armour), 2.4, 4.4, [](Vec point, Vec) {
                  return hazard_stripe(bearing(point, tower_at(0)) * 48);
              }));
    model.add(frustum(tower_at(6), tower_at(19), 4.2, 2.8),
              banded(plain(Ramp::White, 1.1), 10, 14, plain(Ramp::House, 1.2)));
    model.add(box({16, 9.5, 0}, {22, 15.5, 5}), louvred(Ramp::Steel));
    model.add(frustum(tower_at(18), tower_at(20.4), 3, 5.4, 16), plain(Ramp::Steel));
    const Paint lantern = [=](Vec, Vec normal) {
        const double facing = dot(normal, unit({1, 1, 0.5}));
        return lit ? Surface{Ramp::Fire, 0.45 + 0.6 * facing * facing, true} : Surface{Ramp::Rust, 0.6};
    };
    model.add(ellipsoid(tower_at(24.4), {4.2, 4.2, 5.5}).cut(tower_at(28), z_axis), lantern);
    for (int bar = 0; bar < 4; ++bar) {
        const Vec out = heading(bar / 4.0) * 4.4;
        model.add(rod(tower_at(20) + out, tower_at(28) + out * 0.8, 0.36), plain(Ramp::Iron));
    }
    model.add(frustum(tower_at(28), tower_at(30.6), 4.2, 0.8, 16), plain(Ramp::House, 1.1));
    model.add(rod(tower_at(30), tower_at(34), 0.4), plain(Ramp::White));
    for (int ray = 0; lit && ray < 6; ++ray) {
        // Three strokes on each side of the lantern, in the plane of the screen.
        const Vec out = rotated(unit({1, -1, 0}), unit({1, 1, 0}), (ray % 3 - 1) * 0.09 + (ray < 3 ? 0 : 0.5));
        const Convex stroke = frustum(tower_at(24.4) + out * 6.5, tower_at(24.4) + out * 11, 0.7, 0.35, 6);
        model.add(stroke, glowing(Ramp::Fire, 0.85)).attached = true;
    }
    return model;
}

}  // namespace

SampleFiles lamp_files() {
    const Model damaged = scarred(beacon(false), {{{16, 12, 28}, 4}, {{13, 19, 5}, 3.2}});
    return {{"MYLAMP.SHP", building_shp({beacon(false), beacon(true), damaged})}};
}

}  // namespace tickscope::samples
