#include "scene/painter.h"

#include "base/narrow.h"

namespace tickscope {

Pixel limited_pixel(std::int64_t x, std::int64_t y) {
    constexpr int farthest = 1 << 20;
    return {s32(std::clamp<std::int64_t>(x, -farthest, farthest)),
            s32(std::clamp<std::int64_t>(y, -farthest, farthest))};
}

Pixel StageProjection::pixel_of(Coord position) const {
    const Pixel at = project(position);
    return limited_pixel(std::int64_t{at.x} - origin_.x, std::int64_t{at.y} - origin_.y);
}

}  // namespace tickscope
