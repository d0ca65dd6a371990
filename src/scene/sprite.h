// A scene is a list of sprites, back to front. The page's shader and `render` draw the very same lists.
#pragma once

#include <algorithm>
#include <vector>

#include "formats/picture.h"
#include "timing/calc.h"
#include "timing/projection.h"

namespace tickscope {

// Tiberium is the snow units' palette without a house colour, in every theater.
enum class PaletteId { Unit, FirstHouse, Anim, Terrain, StandIn, Projectile, Tiberium };
inline constexpr int palette_count = 7;
using Palettes = std::array<Palette, palette_count>;

struct Sprite {
    const Picture* picture = nullptr;  // Belongs to the SpriteArt.
    Pixel at;                          // Of the picture's canvas centre, from the subject's origin.
    PaletteId palette = PaletteId::StandIn;
    int translucency = 0;       // The percentage of background that shows through.
    std::optional<Rgb> colour;  // Paints every pixel that is not transparent, instead of the palette.
};

// A shadow halves the brightness under it. How the game rounds each channel is UNCONFIRMED.
inline Sprite shadow_sprite(const Picture* picture, Pixel at) { return {picture, at, PaletteId::StandIn, 50, Rgb{}}; }

using Scene = std::vector<Sprite>;

// Pixels from `least` up to, and not including, `most`.
struct Area {
    Pixel least, most;

    int width() const { return most.x - least.x; }
    int height() const { return most.y - least.y; }
    bool empty() const { return width() <= 0 || height() <= 0; }

    Area joined(const Area& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return {{std::min(least.x, other.least.x), std::min(least.y, other.least.y)},
                {std::max(most.x, other.most.x), std::max(most.y, other.most.y)}};
    }

    Area within(const Area& other) const {
        return {{std::max(least.x, other.least.x), std::max(least.y, other.least.y)},
                {std::min(most.x, other.most.x), std::min(most.y, other.most.y)}};
    }

    Area grown(int margin) const { return {least - Pixel{margin, margin}, most + Pixel{margin, margin}}; }
};

inline Area area_of(const Sprite& sprite) {
    const Pixel corner = sprite.at + Pixel{sprite.picture->x, sprite.picture->y};
    return {corner, corner + Pixel{sprite.picture->width, sprite.picture->height}};
}

}  // namespace tickscope
