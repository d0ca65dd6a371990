#include "ui/panels/thumbnails.h"

#include <algorithm>
#include <cmath>

#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr std::size_t most_thumbnail_objects = 400;
constexpr Tick frames_sized_by = 48, frames_between_sizings = 12;
constexpr Area largest_thumbnail{{-400, -400}, {400, 400}};

// A unit at rest shows one picture, so here it walks.
Script thumbnail_script(const Kind& kind, GameSpeed speed) {
    Script script{speed};
    for (const Action* action : kind.actions()) {
        if (action->name == "move") script.events.emplace_back(1, *action);
    }
    return script;
}

Area area_covered(Area area, const Scene& scene) {
    for (const Sprite& sprite : scene) area = area.joined(area_of(sprite).within(largest_thumbnail));
    return area;
}

bool has_read_art_of(const PageState& state, const Mod& mod, TypeId type) {
    bool has_all = true;
    for (const TypeId part : types_played_with(mod, type)) {
        for (const ShapeFile* file : shape_files_of(mod, part))
            has_all = state.pictures().has_read(state.project(), *file) && has_all;
    }
    return has_all;
}

// In device pixels for each art pixel: one of a few values, so that many share a draw call.
float zoom_to_fit(const Area& area, const ImRect& box, float pixel_ratio) {
    const float fit = pixel_ratio * std::min({box.GetWidth() / static_cast<float>(area.width()),
                                              box.GetHeight() / static_cast<float>(area.height()), 2.0F});
    if (fit >= 1) return std::floor(fit);
    return fit >= 0.75F ? 0.75F : 1 / std::ceil(1 / fit);
}

}  // namespace

// It starts at its largest, which is also what a paused gallery shows.
Thumbnails::Playing Thumbnails::started(Simulation simulation, SpriteArt& art) {
    World world = simulation.start();
    Playing playing{std::move(simulation), world};
    int largest = 0;
    for (; !world.is_over() && world.frame <= frames_sized_by && world.live_objects() < most_thumbnail_objects;
         playing.simulation.step(world)) {
        if (world.frame % frames_between_sizings != 2) continue;
        const Area area = area_covered({}, scene_of(playing.simulation, world, art));
        playing.area = playing.area.joined(area);
        if (area.width() * area.height() <= largest) continue;
        largest = area.width() * area.height();
        playing.world = world;
    }
    return playing;
}

void Thumbnails::pass_time(const PanelContext& context, Playing& playing) {
    constexpr double longest_redraw = 0.1, frames_at_rest = 10, most_frames_at_once = 16;
    const Transport& transport = context.state.player().transport();
    if (!transport.playing || playing.world.halt) return;
    const double rate = frame_rate(context.mod().engine, playing.world.speed, context.scenario().mode).per_second;
    const double seconds = std::min<double>(ImGui::GetIO().DeltaTime, longest_redraw) * transport.pace;
    playing.frames_owed += std::min(seconds * rate, most_frames_at_once);
    while (playing.frames_owed >= 1 && !playing.world.halt) {
        if (playing.world.is_over() || playing.world.live_objects() > most_thumbnail_objects) {
            if (playing.frames_owed < frames_at_rest) return;
            playing.frames_owed = 0;
            playing.world = playing.simulation.start();
            return;
        }
        playing.simulation.step(playing.world);
        playing.frames_owed -= 1;
    }
}

void Thumbnails::add(PanelContext& context, const ModPointer& mod, TypeId type, const ImRect& box,
                     const SpareTime& time) {
    const auto say = [&](std::string_view words, ImU32 ink) {
        draw_text_in(box, {0.5F, 0.5F}, words, Font::Small, ink);
    };
    if (!mod->kind_of(type).is_played()) return say("not drawn", stage_theme().faint);
    SpriteArt& art = context.state.pictures().art();
    auto found = playing_.find(type);
    if (found == playing_.end()) {
        context.has_more_to_do = true;
        if (!time.is_left() || !has_read_art_of(context.state, *mod, type)) return;
        const Script script = thumbnail_script(mod->kind_of(type), context.scenario().script.speed);
        found = playing_.emplace(type, started({mod, type, script}, art)).first;
    }
    Playing& playing = found->second;
    playing.is_in_sight = true;
    context.follows_wall_clock = true;
    pass_time(context, playing);
    if (playing.world.halt) return say("stops the game", stage_theme().error);
    if (playing.scene_is_of.changed({context.state.pictures().revision(), playing.world.frame})) {
        playing.scene = scene_of(playing.simulation, playing.world, art);
        playing.area = area_covered(playing.area, playing.scene);
    }
    if (playing.area.empty()) return say("nothing drawn", stage_theme().faint);

    const float pixel_ratio = ImGui::GetIO().DisplayFramebufferScale.x;
    const float zoom = zoom_to_fit(playing.area, box, pixel_ratio);
    const ImVec2 centre = box.GetCenter() * pixel_ratio / zoom;
    const Pixel shift{static_cast<int>(centre.x) - (playing.area.least.x + playing.area.most.x) / 2,
                      static_cast<int>(centre.y) - (playing.area.least.y + playing.area.most.y) / 2};
    Scene& all = scenes_by_zoom_[zoom];
    for (Sprite sprite : playing.scene) {
        // Nothing is clipped, so what has flown out of the largest thumbnail is left out.
        if (area_of(sprite).within(largest_thumbnail).empty()) continue;
        sprite.at = sprite.at + shift;
        all.push_back(sprite);
    }
}

void Thumbnails::draw(PanelContext& context) {
    for (auto& [zoom, scene] : scenes_by_zoom_) context.sprites.add(canvas(), std::move(scene), {0, 0}, zoom);
    scenes_by_zoom_.clear();
    std::erase_if(playing_, [](const auto& each) { return !each.second.is_in_sight; });
    for (auto& [type, playing] : playing_) playing.is_in_sight = false;
}

}  // namespace tickscope
