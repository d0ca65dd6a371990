#include "timing/projection.h"

#include <cmath>
#include <numbers>

#include "base/narrow.h"

namespace tickscope {

Pixel project(Coord place) {
    constexpr double pixels_per_lepton_of_height = 0.11481983169296146;
    const std::int64_t x = place.x;
    const std::int64_t y = place.y;
    const int lift = truncate32(place.z * pixels_per_lepton_of_height + (place.z >= 936 ? 1 : 0) + 0.5);
    return {s32(cell_pixels_wide / 2 * (x - y) / leptons_per_cell),
            s32(cell_pixels_high / 2 * (x + y) / leptons_per_cell - lift)};
}

Coord ground_offset(double right, double down) {
    const double across = right / cell_pixels_wide * leptons_per_cell;
    const double along = down / cell_pixels_high * leptons_per_cell;
    return {truncate32(std::round(along + across)), truncate32(std::round(along - across)), 0};
}

int facing_bank(Coord origin, Coord target) {
    constexpr double tan_22_5 = std::numbers::sqrt2 - 1;
    constexpr double tan_67_5 = std::numbers::sqrt2 + 1;
    const Pixel step = project(target) - project(origin);
    if (step.x == 0) return 0;
    const double slope = -static_cast<double>(step.y) / step.x;
    if (std::abs(slope) > tan_67_5) return 0;
    if (std::abs(slope) < tan_22_5) return 2;
    return slope > 0 ? 1 : 3;
}

}  // namespace tickscope
