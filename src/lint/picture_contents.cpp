#include "lint/picture_contents.h"

#include <algorithm>

namespace tickscope {

PictureContent content_of(const Shp& shp, ArtFrame frame) {
    const std::vector<std::uint8_t> pixels = shp.picture(frame).pixels;
    if (std::ranges::any_of(pixels, [](std::uint8_t index) { return index > 1; })) return PictureContent::Art;
    return std::ranges::contains(pixels, 1) ? PictureContent::Shadow : PictureContent::Blank;
}

bool has_shadow_half(const Shp& shp) {
    if (shp.frames() < 2 || shp.frames() % 2 != 0) return false;
    const int half = shp.frames() / 2;
    for (ArtFrame frame = half; frame < shp.frames(); ++frame) {
        if (content_of(shp, frame) == PictureContent::Art) return false;
    }
    for (ArtFrame frame = 0; frame < half; ++frame) {
        if (content_of(shp, frame) == PictureContent::Art) return true;
    }
    return false;
}

}  // namespace tickscope
