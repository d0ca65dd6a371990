#include "ui/panels/transport_bar.h"

#include "workbench/wall_clock.h"

namespace tickscope {

void draw_transport_bar(Desk& desk) {
    Widgets& widgets = desk.widgets;
    const Studio& studio = desk.studio;
    const Selection* selection = studio.selection();
    const bool idle = !selection || is_unit(selection->type.kind);
    const bool playing = studio.transport().playing && !idle;
    const bool cramped = room() < 322;
    const auto hint_of = [&](std::string_view hint) { return desk.embedded ? hint.substr(0, hint.find(" (")) : hint; };
    const auto pressed = [&](std::string_view glyph, std::string_view name, std::string_view hint,
                             std::string_view key) {
        return widgets.button(key, {.icon = glyph, .name = name, .hint = hint_of(hint), .disabled = idle}) ||
               desk.shortcut == key;
    };
    if (pressed(icon::restart, "Restart", "Restart (Home)", "Home")) desk.send([](Studio& target) { target.seek(0); });
    if (pressed(icon::left, "Back one frame", "Back one game frame (←)", "ArrowLeft"))
        desk.send([](Studio& target) { target.step(-1); });
    if (widgets.button("play", {.icon = playing ? icon::pause : icon::play,
                                .name = playing ? "Pause" : "Play",
                                .hint = hint_of("Play or pause (Space)"),
                                .look = idle ? Look::Raised : Look::Primary,
                                .disabled = idle,
                                .width = cramped ? 34.0F : 44.0F}) ||
        desk.shortcut == " ") {
        desk.send([playing](Studio& target) { target.set_playing(!playing); });
    }
    if (pressed(icon::right, "Step", "Forward one game frame (→)", "ArrowRight"))
        desk.send([](Studio& target) { target.step(1); });

    constexpr double paces[]{1, 0.5, 0.25, 0.1};
    const std::string names[]{"Real time", "1/2 pace", "1/4 pace", "1/10 pace"};
    const std::string short_names[]{"1×", "1/2", "1/4", "1/10"};
    const auto chosen = static_cast<int>(std::ranges::find(paces, studio.transport().pace) - paces);
    if (const auto pace = widgets.picker("Slow motion", cramped ? short_names : names, chosen, Look::Quiet))
        desk.send([to = paces[*pace]](Studio& target) { target.set_pace(to); });

    const Tick frame = selection ? selection->playback.world().frame : 0;
    if (room() > 460) widgets.label("frame", widgets.theme.faint);
    if (const auto typed = widgets.integer("Game frame", frame, 0, most_game_frames, room() > 460 ? 72 : 56)) {
        desk.pause_at(*typed);
    }
    if (idle || room() < 390) return;
    const double seconds =
        WallClock(selection->playback.simulation(), studio.scenario().mode).seconds_at(static_cast<double>(frame));
    widgets.label(text_of("{:.{}f} s", seconds, seconds < 100 ? 2 : 0), widgets.theme.dim, Font::Mono);
}

}  // namespace tickscope
