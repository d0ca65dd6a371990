#include "formats/art/house_colour.h"

#include <cmath>
#include <numbers>

namespace tickscope {

Rgb to_rgb(Hsv colour) {
    const int s = colour.saturation;
    const int f = 6 * colour.hue % 255;
    const std::uint8_t v = colour.value;
    const auto dimmed = [&](int by) { return static_cast<std::uint8_t>(v * (255 - by) / 255); };
    const std::uint8_t p = dimmed(s);
    const std::uint8_t q = dimmed(s * f / 255);
    const std::uint8_t t = dimmed(s * (255 - f) / 255);
    const std::array<Rgb, 6> sectors{{{v, t, p}, {q, v, p}, {p, v, t}, {p, q, v}, {t, p, v}, {v, p, q}}};
    return sectors[6 * colour.hue / 255 % 6];
}

Palette with_house_colour(Palette palette, Hsv colour) {
    constexpr double degree = std::numbers::pi / 180;
    for (int i = 0; i < house_shades; ++i) {
        const double saturation = colour.saturation * std::sin((50 + i * 8.0 / 3) * degree);
        const double value = colour.value * std::cos((i == 0 ? 11.25 : 20 + i * 14.0 / 3) * degree);
        palette[first_house_index + i] =
            to_rgb({colour.hue, static_cast<std::uint8_t>(saturation), static_cast<std::uint8_t>(value)});
    }
    return palette;
}

}  // namespace tickscope
