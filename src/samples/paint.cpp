#include "samples/paint.h"

#include <utility>

namespace tickscope::samples {

double bearing(Vec point, Vec centre) { return std::atan2(point.y - centre.y, point.x - centre.x) / full_turn; }

Paint plain(Ramp ramp, double tone) {
    return [=](Vec, Vec) { return Surface{ramp, tone}; };
}

Paint glowing(Ramp ramp, double brightness) {
    return [=](Vec, Vec) { return Surface{ramp, brightness, true}; };
}

Paint panelled(Ramp ramp, double panel_size) {
    return [=](Vec point, Vec normal) {
        const bool seam = normal.z > 0.9 ? on_line(point.x, panel_size) || on_line(point.y, panel_size)
                                         : on_line(along_wall(point, normal), panel_size);
        return Surface{ramp, seam ? 0.8 : 1};
    };
}

Paint louvred(Ramp ramp) {
    return [=](Vec point, Vec normal) {
        const bool gap = normal.z > 0.9 ? on_line(point.x, 2) : on_line(point.z, 1.6, 0.8);
        return Surface{ramp, gap ? 0.4 : 1};
    };
}

Surface hazard_stripe(double distance) {
    return on_line(distance, 6, 3) ? Surface{Ramp::Yellow} : Surface{Ramp::Iron, 0.6};
}

Paint banded(Paint rest, double bottom, double top, Paint stripe) {
    return [=, rest = std::move(rest), stripe = std::move(stripe)](Vec point, Vec normal) {
        return (point.z > bottom && point.z < top ? stripe : rest)(point, normal);
    };
}

Paint windowed(Paint wall, double bottom, double top) {
    return banded(std::move(wall), bottom, top, [=](Vec point, Vec normal) {
        if (on_line(along_wall(point, normal), 4)) return Surface{Ramp::Iron};
        return Surface{Ramp::Glass, (point.z > top - 0.8 ? 0.4 : 0.62) + 0.2 * normal.y, true};
    });
}

}  // namespace tickscope::samples
