#include "scene/sprite_art.h"

#include "base/format.h"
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

}  // namespace

SpriteArt::SpriteArt(const ArtLibrary& library, const Mod& mod, std::string_view house_colour) : library_(library) {
    const std::string unit = "UNIT" + mod.theater.suffix + ".PAL";
    palettes_ = {with_house_colour(load_palette(PaletteId::Unit, unit), colour_called(mod, house_colour)),
                 with_house_colour(load_palette(PaletteId::FirstHouse, unit), colour_called(mod, "")),
                 load_palette(PaletteId::Anim, "ANIM.PAL"),
                 load_palette(PaletteId::Terrain, "ISO" + mod.theater.suffix + ".PAL"), stand_in_palette()};
}

Palette SpriteArt::load_palette(PaletteId id, std::string name) {
    const auto palette = library_.palette(name);
    if (palette && *palette) return **palette;
    absent_palettes_[id] = std::move(name);
    return grey_palette();
}

const Picture* SpriteArt::keep(const std::string& key, ArtFrame frame, const std::function<Picture()>& make) {
    const auto [known, is_new] = pictures_[key].try_emplace(frame);
    if (is_new) {
        known->second = make();
        bytes_held_ += known->second.pixels.size() + sizeof(Picture);
    }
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
            return Sprite{keep(file.name, frame, [&] { return (*shp)->picture(frame); }), {}, palette};
        }
    }
    const std::string key = text_of("?{} {} {} {}", static_cast<int>(style.shape), style.footprint.width,
                                    style.footprint.height, file.frames);
    return Sprite{keep(key, frame, [&] { return stand_in_picture(style, frame, file.frames); })};
}

const Picture* SpriteArt::ground() { return keep("?ground", 0, ground_picture); }
const Picture* SpriteArt::debris() { return keep("?debris", 0, debris_picture); }

const Picture* SpriteArt::footprint(Footprint size) {
    return keep("?footprint", 10 * size.width + size.height, [&] { return footprint_picture(size); });
}

const Picture* SpriteArt::dot() {
    return keep("?dot", 0, [] { return Picture{0, 0, 1, 1, {1}}; });
}

}  // namespace tickscope
