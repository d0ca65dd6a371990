#include "scene/sprite_art.h"

#include <utility>

#include "formats/art/house_colour.h"

namespace tickscope {
namespace {

// For a mod with no [Colors].
constexpr Hsv fallback_house_colour{150, 200, 240};

Hsv colour_called(const Mod& mod, std::string_view name) {
    if (mod.house_colours.empty()) return fallback_house_colour;
    const auto found = std::ranges::find_if(
        mod.house_colours, [&](const HouseColour& each) { return same_ignoring_case(each.name, name); });
    const HouseColour& colour = found == mod.house_colours.end() ? mod.house_colours.front() : *found;
    return {static_cast<std::uint8_t>(colour.hue), static_cast<std::uint8_t>(colour.saturation),
            static_cast<std::uint8_t>(colour.value)};
}

std::size_t bytes_of(const Picture& picture) { return picture.pixels.size() + sizeof(Picture); }

}  // namespace

SpriteArt::SpriteArt(const ArtLibrary& library, const Mod& mod, std::string_view house_colour) : library_(library) {
    const std::string unit = "UNIT" + mod.theater.suffix + ".PAL";
    palettes_ = {with_house_colour(load_palette(PaletteId::Unit, unit), colour_called(mod, house_colour)),
                 with_house_colour(load_palette(PaletteId::FirstHouse, unit), colour_called(mod, "")),
                 load_palette(PaletteId::Anim, "ANIM.PAL"),
                 load_palette(PaletteId::Terrain, "ISO" + mod.theater.suffix + ".PAL"),
                 stand_in_palette(),
                 load_palette(PaletteId::Projectile, "PALETTE.PAL"),
                 load_palette(PaletteId::Tiberium, "UNITSNO.PAL")};
}

Palette SpriteArt::load_palette(PaletteId id, std::string name) {
    const auto palette = library_.palette(name);
    if (palette && *palette) return **palette;
    absent_palettes_[id] = std::move(name);
    return grey_palette();
}

void SpriteArt::take_drawings_from(SpriteArt& earlier) {
    drawn_ = std::exchange(earlier.drawn_, {});
    drawn_bytes_ = std::exchange(earlier.drawn_bytes_, 0);
}

const Picture* SpriteArt::drawing(const DrawingKey& key, const std::function<Picture()>& draw) {
    const auto [known, is_new] = drawn_.try_emplace(key);
    if (is_new) drawn_bytes_ += bytes_of(known->second = draw());
    return &known->second;
}

const Picture* SpriteArt::decoded(const std::string& name, const Shp& shp, ArtFrame frame) {
    const auto [known, is_new] = decoded_[name].try_emplace(frame);
    if (is_new) decoded_bytes_ += bytes_of(known->second = shp.picture(frame));
    return &known->second;
}

std::optional<Sprite> SpriteArt::sprite(const ShapeFile& file, ArtFrame frame, const StandInStyle& style,
                                        PaletteId palette) {
    if (frame < 0 || frame >= file.frames) return std::nullopt;
    if (file.presence == ShapeFile::Presence::Found) {
        const auto shp = library_.shape(file.name, file.fetch);
        if (is_pending(shp)) return std::nullopt;
        // A scenario's `shapes` may give another length than a file of that name has.
        if (shp && *shp && (*shp)->frames() == file.frames) {
            if (const auto absent = absent_palettes_.find(palette); absent != absent_palettes_.end())
                missing_palettes_.insert(absent->second);
            return Sprite{decoded(file.name, **shp, frame), {}, palette};
        }
    }
    const DrawingKey key{Drawing::StandIn,
                         {static_cast<int>(style.shape), style.footprint.width, style.footprint.height, frame,
                          file.frames, style.direction}};
    return Sprite{drawing(key, [&] { return stand_in_picture(style, frame, file.frames); })};
}

const Picture* SpriteArt::ground() { return drawing({Drawing::Ground, {}}, ground_picture); }
const Picture* SpriteArt::debris() { return drawing({Drawing::Debris, {}}, debris_picture); }

const Picture* SpriteArt::footprint(Footprint size) {
    return drawing({Drawing::Footprint, {0, size.width, size.height}}, [&] { return footprint_picture(size); });
}

const Picture* SpriteArt::dot() {
    return drawing({Drawing::Dot, {}}, [] { return Picture{0, 0, 1, 1, {1}}; });
}

}  // namespace tickscope
