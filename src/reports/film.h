// Draws scenes without a graphics card, and strings them into an animated GIF or PNG with the true delays.
#pragma once

#include "base/names.h"
#include "play/scene.h"

namespace tickscope {

// `view` at a whole-number zoom, top row first. It blends as shaders/sprite.frag does.
std::vector<Rgb> rasterise(const Scene& scene, const Palettes& palettes, const Area& view, int zoom);

enum class FilmFormat { Gif, Png };
inline constexpr Names<FilmFormat, 2> film_format_names{"gif", "png"};

struct FilmOptions {
    FilmFormat format = FilmFormat::Gif;
    Mode mode = RateTable::Campaign;
    Tick first = 0;
    Tick frames = 300;  // It ends sooner if the subject does.
    int zoom = 2;
};

struct Film {
    std::string bytes;
    Area view;
    Tick frames = 0;
    double seconds = 0;
    int pictures_dropped = 0;  // Too brief for the format.
    std::optional<Halt> halt;
};

Result<Film> make_film(const Simulation& simulation, SpriteArt& art, const FilmOptions& options);

}  // namespace tickscope
