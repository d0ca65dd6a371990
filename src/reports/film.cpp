#include "reports/film.h"

#include <memory>

#include "formats/image/apng.h"
#include "formats/image/gif.h"

namespace tickscope {
namespace {

constexpr int film_margin = 12;
constexpr std::int64_t most_film_pixels = 4096 * 4096;
constexpr Tick most_film_frames = 100000;
// A little more than 300 of the largest pictures.
constexpr std::int64_t most_pixels_in_all = 6000000000;

// Playing is far quicker than drawing, so this finds out first whether the subject ends within the limits.
Result<void> check_film_length(const Simulation& simulation, World world, Tick frames, std::int64_t pixels) {
    const auto most = static_cast<Tick>(std::min<std::int64_t>(most_film_frames, most_pixels_in_all / pixels));
    if (frames <= most) return {};
    for (Tick frame = 0; frame < most && !world.is_over(); ++frame) simulation.step(world);
    if (world.is_over()) return {};
    return refuse("", text_of("{} game frames are over the limit of {} for an animation. Ask for at most {}.", frames,
                              most == most_film_frames ? "100,000" : "6,000,000,000 pixels in all", most));
}

void draw_sprite(const Sprite& sprite, const Palette& palette, const Area& view, std::vector<Rgb>& pixels) {
    const Area whole = area_of(sprite);
    const Area shown = whole.within(view);
    const auto mixed = [&](int over, int under) {
        return static_cast<std::uint8_t>((over * (100 - sprite.translucency) + under * sprite.translucency + 50) / 100);
    };
    for (int y = shown.least.y; y < shown.most.y; ++y) {
        for (int x = shown.least.x; x < shown.most.x; ++x) {
            const std::uint8_t index = sprite.picture->pixels[(y - whole.least.y) * whole.width() + x - whole.least.x];
            if (index == 0) continue;
            const Rgb over = sprite.colour.value_or(palette[index]);
            Rgb& under = pixels[(y - view.least.y) * view.width() + x - view.least.x];
            under = {mixed(over.r, under.r), mixed(over.g, under.g), mixed(over.b, under.b)};
        }
    }
}

}  // namespace

std::vector<Rgb> rasterise(const Scene& scene, const Palettes& palettes, const Area& view, int zoom) {
    std::vector<Rgb> pixels(static_cast<std::size_t>(view.width()) * view.height());
    for (const Sprite& sprite : scene) draw_sprite(sprite, palettes[static_cast<int>(sprite.palette)], view, pixels);
    std::vector<Rgb> zoomed;
    zoomed.reserve(pixels.size() * zoom * zoom);
    for (int y = 0; y < view.height() * zoom; ++y) {
        for (int x = 0; x < view.width(); ++x) zoomed.insert(zoomed.end(), zoom, pixels[y / zoom * view.width() + x]);
    }
    return zoomed;
}

Result<Film> make_film(const Simulation& simulation, SpriteArt& art, const FilmOptions& options) {
    if (!simulation.kind().is_played())
        return refuse("", "aircraft, infantry and vehicles are explained and not played");
    World world = simulation.start();
    while (world.frame < options.first && !world.is_over()) simulation.step(world);
    if (world.halt)
        return refuse("", text_of("there is nothing to show. {} in game frame {}: {}", headline_of(world.halt->kind),
                                  world.frame, world.halt->reason));
    if (world.is_over())
        return refuse("", text_of("there is nothing to show: it is gone by game frame {}", world.frame));

    Film film{.view = area_played(simulation, options.first + options.frames - 1, art).grown(film_margin)};
    const int width = film.view.width() * options.zoom;
    const int height = film.view.height() * options.zoom;
    if (std::int64_t{width} * height > most_film_pixels) {
        return refuse(
            "", text_of("the image would be {} x {} pixels, which is over the limit of 4096 x 4096. Use a lower zoom.",
                        width, height));
    }
    TICKSCOPE_TRY(check_film_length(simulation, world, options.frames, std::int64_t{width} * height));
    std::unique_ptr<AnimationEncoder> encoder;
    if (options.format == FilmFormat::Gif) {
        encoder = std::make_unique<GifEncoder>(width, height);
    } else {
        encoder = std::make_unique<ApngEncoder>(width, height);
    }
    for (; film.frames < options.frames && !world.is_over(); simulation.step(world), ++film.frames) {
        const double seconds = 1 / frame_rate(simulation.mod().engine, world.speed, options.mode).per_second;
        encoder->add(
            rasterise(scene_on_ground(simulation, world, art, film.view), art.palettes(), film.view, options.zoom),
            seconds);
        film.seconds += seconds;
    }
    film.halt = world.halt;
    film.bytes = encoder->finish();
    film.pictures_dropped = encoder->frames_dropped();
    return film;
}

}  // namespace tickscope
