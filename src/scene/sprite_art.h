// The decoded pictures and palettes that scenes point to: real art where there is some, stand-ins where not.
#pragma once

#include <functional>
#include <map>

#include "model/library/art_library.h"
#include "model/mod.h"
#include "scene/sprite.h"
#include "scene/stand_ins.h"

namespace tickscope {

class SpriteArt {
public:
    // The library must outlive this. An unknown or empty house colour gives the first of [Colors].
    SpriteArt(const ArtLibrary& library, const Mod& mod, std::string_view house_colour);

    // What Tickscope drew itself depends on no mod, and would be slow to draw again after every keystroke.
    void take_drawings_from(SpriteArt& earlier);

    // Empty for a frame with nothing to draw, and for one whose bytes are still on their way.
    std::optional<Sprite> sprite(const ShapeFile& file, ArtFrame frame, const StandInStyle& style, PaletteId palette);

    const Picture* ground();
    const Picture* footprint(Footprint size);
    const Picture* debris();
    const Picture* dot();

    const Palettes& palettes() const { return palettes_; }
    // The palette files that real art has needed and that were not found, so that greys stand in.
    const std::set<std::string>& missing_palettes() const { return missing_palettes_; }
    // Pictures are kept for good, so whoever draws for long starts afresh once this is large.
    std::size_t bytes_held() const { return decoded_bytes_ + drawn_bytes_; }

private:
    enum class Drawing { StandIn, Ground, Debris, Footprint, Dot };
    // Then the shape, the footprint's width and height, the frame, the number of frames and the direction, as far as it
    // has them.
    using DrawingKey = std::pair<Drawing, std::array<int, 6>>;

    const Picture* drawing(const DrawingKey& key, const std::function<Picture()>& draw);
    const Picture* decoded(const std::string& name, const Shp& shp, ArtFrame frame);
    Palette load_palette(PaletteId id, std::string name);

    const ArtLibrary& library_;
    Palettes palettes_{};
    std::map<PaletteId, std::string> absent_palettes_;
    std::set<std::string> missing_palettes_;
    std::map<std::string, std::map<ArtFrame, Picture>> decoded_;
    std::map<DrawingKey, Picture> drawn_;
    std::size_t decoded_bytes_ = 0, drawn_bytes_ = 0;
};

}  // namespace tickscope
