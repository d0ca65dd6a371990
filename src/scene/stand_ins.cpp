#include "scene/stand_ins.h"

#include <cmath>
#include <numbers>

#include "base/compass.h"
#include "scene/sprite.h"

namespace tickscope {
namespace {

// Indices of the stand-in palette. Each hue has four shades, from light to dark.
enum Ink : std::uint8_t { Clear, Shade, Outline, White, GroundA, GroundB, GroundLine, Pad, PadEdge, FirstHue = 16 };
constexpr int hue_count = 8;

int shade_of(ArtFrame frame, int shade) { return FirstHue + 4 * (frame % hue_count) + shade; }

// `ink_at` is given the centre of each pixel.
template <class InkAt>
Picture paint(const Area& area, InkAt ink_at) {
    Picture picture{area.least.x, area.least.y, area.width(), area.height()};
    picture.pixels.reserve(static_cast<std::size_t>(area.width()) * area.height());
    for (int y = area.least.y; y < area.most.y; ++y) {
        for (int x = area.least.x; x < area.most.x; ++x)
            picture.pixels.push_back(static_cast<std::uint8_t>(ink_at(x + 0.5, y + 0.5)));
    }
    return picture;
}

// A screen point as cells along the map's two axes.
struct OnGround {
    double u, v;

    OnGround(double x, double y)
        : u(y / cell_pixels_high + x / cell_pixels_wide), v(y / cell_pixels_high - x / cell_pixels_wide) {}
    bool inside(Footprint size, double inset) const {
        return u >= inset && v >= inset && u < size.width - inset && v < size.height - inset;
    }
};

Area footprint_area(Footprint size) {
    return {{-size.height * cell_pixels_wide / 2, 0},
            {size.width * cell_pixels_wide / 2, (size.width + size.height) * cell_pixels_high / 2}};
}

void write_number(Picture& picture, int number, Pixel centre, int scale, int ink) {
    // Three columns by five rows, top row first.
    constexpr std::uint16_t digits[]{0b111'101'101'101'111, 0b010'110'010'010'111, 0b111'001'111'100'111,
                                     0b111'001'111'001'111, 0b101'101'111'001'001, 0b111'100'111'001'111,
                                     0b111'100'111'101'111, 0b111'001'001'010'010, 0b111'101'111'101'111,
                                     0b111'101'111'001'111};
    const std::string text = std::to_string(number);
    const int width = (4 * static_cast<int>(text.size()) - 1) * scale;
    const Pixel corner = centre - Pixel{width / 2 + picture.x, 5 * scale / 2 + picture.y};
    for (int y = 0; y < 5 * scale; ++y) {
        for (int x = 0; x < width; ++x) {
            const int column = x / scale % 4;
            const bool lit =
                column < 3 && (digits[text[x / scale / 4] - '0'] >> (14 - y / scale * 3 - column) & 1) != 0;
            const Pixel at = corner + Pixel{x, y};
            if (!lit || at.x < 0 || at.y < 0 || at.x >= picture.width || at.y >= picture.height) continue;
            picture.pixels[at.y * picture.width + at.x] = static_cast<std::uint8_t>(ink);
        }
    }
}

Picture block(Footprint size, int height, double inset, ArtFrame hue) {
    Area area = footprint_area(size);
    area.least.y -= height;
    const double corner_x = (size.width - size.height) * cell_pixels_wide / 2.0;
    return paint(area, [&](double x, double y) -> int {
        const OnGround roof(x, y + height);
        if (roof.inside(size, inset)) return shade_of(hue, roof.inside(size, inset + 0.06) ? 1 : 0);
        for (int up = 0; up < height; ++up) {
            if (OnGround(x, y + up).inside(size, inset)) return shade_of(hue, x < corner_x ? 2 : 3);
        }
        return Clear;
    });
}

Picture structure_stand_in(const StandInStyle& style, ArtFrame frame, int frames) {
    constexpr double inset = 0.12;
    const Footprint size{std::max(style.footprint.width, 1), std::max(style.footprint.height, 1)};
    const int pictures = std::max(frames / 2, 1);
    int height = 12 + 6 * std::min(size.width, size.height);
    if (style.shape == StandInShape::Buildup) height = 1 + (height - 1) * (frame % pictures + 1) / pictures;
    if (frame >= pictures) {
        Area area = footprint_area(size);
        area.most.x += height;
        return paint(area, [&](double x, double y) {
            for (int along = 0; along < height; along += 2) {
                if (OnGround(x - along, y).inside(size, inset)) return Shade;
            }
            return Clear;
        });
    }
    Picture picture = block(size, height, inset, frame);
    const Pixel roof_centre{(size.width - size.height) * cell_pixels_wide / 4,
                            (size.width + size.height) * cell_pixels_high / 4 - height};
    write_number(picture, frame, roof_centre, std::min({size.width, size.height, 2}) + (frame < 10 ? 1 : 0), Outline);
    return picture;
}

// A dial that fills as the frames pass.
Picture dial(int radius, ArtFrame frame, int frames, int number_scale) {
    const double share = (frame + 1.0) / frames;
    Picture picture = paint(Area{}.grown(radius), [&](double x, double y) -> int {
        const double distance = std::hypot(x, y);
        if (distance >= radius) return Clear;
        if (distance < radius * 0.72) return Outline;
        const double turn = 0.5 - std::atan2(x, y) / (2 * std::numbers::pi);
        return shade_of(frame, turn <= share ? 1 : 3);
    });
    write_number(picture, frame, {}, frame < 100 ? number_scale : 1, White);
    return picture;
}

// A numbered disc `lift` pixels above the ground, with a pointer for its direction.
Picture figure(int radius, int lift, ArtFrame frame, int direction) {
    // North-west is straight up.
    const double angle = (direction + compass_step) * 2 * std::numbers::pi / direction_count;
    const int reach = radius + 6;
    Picture picture = paint(Area{}.grown(reach), [&](double x, double y) -> int {
        const double distance = std::hypot(x, y);
        if (distance < radius) return distance < radius - 2 ? int{Outline} : shade_of(frame, 1);
        const double along = x * std::sin(angle) - y * std::cos(angle);
        const double across = std::abs(x * std::cos(angle) + y * std::sin(angle));
        return direction >= 0 && along > 0 && across < (reach - along) * 0.6 ? shade_of(frame, 0) : int{Clear};
    });
    write_number(picture, frame, {}, 1, White);
    picture.y -= lift;
    return picture;
}

Picture figure_shadow() {
    return paint({{-9, -4}, {9, 4}}, [](double x, double y) { return std::hypot(x / 9, y / 4) < 1 ? Shade : Clear; });
}

}  // namespace

Picture stand_in_picture(const StandInStyle& style, ArtFrame frame, int frames) {
    switch (style.shape) {
    case StandInShape::Effect: return dial(15, frame, frames, 2);
    case StandInShape::Attachment: return dial(9, frame, frames, 1);
    case StandInShape::Particle: return dial(8, frame, frames, 1);
    case StandInShape::Figure: return frame < frames / 2 ? figure(10, 11, frame, style.direction) : figure_shadow();
    case StandInShape::Turret: return figure(9, 29, frame, style.direction);
    default: return structure_stand_in(style, frame, frames);
    }
}

Picture debris_picture() {
    Picture cube = block({1, 1}, 6, 0.375, 1);
    cube.y -= cell_pixels_high / 2;
    return cube;
}

Picture footprint_picture(Footprint footprint) {
    return paint(footprint_area(footprint), [&](double x, double y) {
        const OnGround point(x, y);
        if (!point.inside(footprint, 0)) return Clear;
        return point.inside(footprint, 1.0 / cell_pixels_high) ? Pad : PadEdge;
    });
}

Picture ground_picture() {
    return paint({{}, {4 * cell_pixels_wide, 4 * cell_pixels_high}}, [](double x, double y) {
        const OnGround point(x, y);
        const double u = std::floor(point.u);
        const double v = std::floor(point.v);
        if (std::min(point.u - u, point.v - v) < 1.0 / cell_pixels_high) return GroundLine;
        return std::lround(u + v) % 2 == 0 ? GroundA : GroundB;
    });
}

Palette stand_in_palette() {
    Palette palette{{{},
                     {12, 14, 18},
                     {18, 22, 30},
                     {240, 244, 250},
                     {49, 57, 70},
                     {52, 60, 74},
                     {58, 67, 82},
                     {62, 72, 88},
                     {92, 106, 128}}};
    constexpr Rgb hues[hue_count]{{112, 178, 232}, {236, 178, 92},  {112, 204, 164}, {228, 132, 128},
                                  {170, 150, 232}, {204, 208, 108}, {104, 204, 216}, {224, 144, 196}};
    constexpr double shades[]{1.18, 1.0, 0.68, 0.44};
    for (int hue = 0; hue < hue_count; ++hue) {
        for (int shade = 0; shade < 4; ++shade) {
            const auto lit = [&](int channel) {
                return static_cast<std::uint8_t>(std::min(channel * shades[shade], 255.0));
            };
            palette[shade_of(hue, shade)] = {lit(hues[hue].r), lit(hues[hue].g), lit(hues[hue].b)};
        }
    }
    return palette;
}

Palette grey_palette() {
    // Real palettes run in ramps of 16 or 32 from light to dark, so this keeps most shapes readable.
    Palette palette;
    for (int index = 0; index < 256; ++index) {
        const auto grey = static_cast<std::uint8_t>(232 - 6 * (index % 32));
        palette[index] = {grey, grey, grey};
    }
    return palette;
}

}  // namespace tickscope
