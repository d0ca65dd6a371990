#include "ui/panels/side_by_side.h"

#include "ui/panels/camera.h"

namespace tickscope {

void SideBySide::add(const Simulation& simulation, const Mode& mode, std::string title, bool highlighted) {
    runs_.push_back({Playback(simulation), WallClock(simulation, mode), std::move(title), highlighted});
}

void SideBySide::draw(PanelContext& context, const ImRect& box, int columns, std::optional<Tick> differs_from) {
    context.follows_wall_clock = true;
    const Theme& theme = stage_theme();
    const auto pane = context.widgets.pane("side by side", {"list", "Side by side"}, box, {0, 0}, unscrolled);
    const double wall = context.state.player().transport().wall_seconds;
    const double seconds = period_ ? std::fmod(wall, *period_) : wall;
    const int rows = (static_cast<int>(runs_.size()) + columns - 1) / columns;
    const ImVec2 pitch = (box.GetSize() + ImVec2(2, 2)) / ImVec2(static_cast<float>(columns), static_cast<float>(rows));

    double longest = 0;
    for (int index = 0; Run& run : runs_) {
        run.playback.seek(static_cast<Tick>(run.clock.frame_at(seconds) + 1e-6));
        const World& world = run.playback.world();
        longest = std::max(longest, run.clock.seconds_at(static_cast<double>(world.frame)));
        const int row = index / columns;
        const ImVec2 corner = box.Min + pitch * ImVec2(static_cast<float>(index % columns), static_cast<float>(row));
        const ImRect cell(ImFloor(corner), ImFloor(corner + pitch) - ImVec2(2, 2));
        const Area& area = context.state.player().subject_area();
        Camera camera = Camera::fitting(area, cell, 3);
        // A little may be cut off before the pixel art is given up.
        while (camera.shrink < 4 && static_cast<float>(area.width()) * camera.scale() > 1.3F * cell.GetWidth())
            ++camera.shrink;
        draw_world(context, run.playback, camera, cell);

        const bool differs = differs_from && world.frame >= *differs_from;
        const std::string status =
            text_of("{} {}{}", world.halt ? "stopped in" : "game frame", world.frame, differs ? ", now different" : "");
        ImRect inside = cell;
        const auto caption = [&](const ImRect& strip, std::string_view words, Font font, ImU32 ink) {
            canvas().AddRectFilled(strip.Min, strip.Max, with_alpha(theme.page, 0.6F));
            draw_text_in({strip.Min + ImVec2(5, 0), strip.Max}, {0, 0.5F}, words, font, ink);
        };
        caption(cut_top(inside, 20), run.title, Font::Small, run.highlighted ? theme.accent : theme.text);
        const bool status_fits = measure(status, Font::MonoSmall).x + 5 <= cell.GetWidth();
        if (inside.GetHeight() > 70)
            caption(cut_bottom(inside, 18), status_fits ? status : std::to_string(world.frame), Font::MonoSmall,
                    world.halt ? theme.error
                    : differs  ? theme.warning
                               : theme.dim);
        if (run.highlighted) canvas().AddRect(cell.Min, cell.Max, theme.accent);
        context.widgets.mirror.add(ImGui::GetID(index++), {"listitem", text_of("{}: {}", run.title, status)}, cell);
    }
    if (std::ranges::all_of(runs_, [](const Run& run) { return run.playback.world().is_over(); }))
        period_ = longest + rest_before_repeat;
}

}  // namespace tickscope
