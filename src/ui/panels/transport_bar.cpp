#include "ui/panels/transport_bar.h"

#include "play/wall_clock.h"

namespace tickscope {

void draw_transport_bar(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    const Selection* selection = state.player().selection();
    const bool idle = !selection || !selection->kind().is_played();
    const bool playing = state.player().transport().playing && !idle;
    const bool cramped = room() < 322;
    const auto hint_of = [&](std::string_view hint, std::string_view key_name) {
        return context.embedded ? std::string(hint) : text_of("{} ({})", hint, key_name);
    };
    const auto pressed = [&](std::string_view glyph, std::string_view name, const std::string& hint,
                             std::string_view key) {
        return widgets.button(key, {.icon = glyph, .name = name, .hint = hint, .disabled = idle}) ||
               context.shortcut == key;
    };
    if (pressed(icon::restart, "Restart", hint_of("Restart", "Home"), "Home")) context.send(Seek{0});
    if (pressed(icon::left, "Back one game frame", hint_of("Back one game frame", "←"), "ArrowLeft"))
        context.send(StepFrames{-1});
    if (widgets.button("play", {.icon = playing ? icon::pause : icon::play,
                                .name = playing ? "Pause" : "Play",
                                .hint = hint_of("Play or pause", "Space"),
                                .look = idle ? Look::Raised : Look::Primary,
                                .disabled = idle,
                                .width = cramped ? 34.0F : 44.0F}) ||
        context.shortcut == " ") {
        context.send(SetPlaying{!playing});
    }
    if (pressed(icon::right, "Step", hint_of("Forward one game frame", "→"), "ArrowRight")) context.send(StepFrames{1});

    constexpr double paces[]{1, 0.5, 0.25, 0.1};
    const std::string names[]{"Real time", "1/2 pace", "1/4 pace", "1/10 pace"};
    const std::string short_names[]{"1×", "1/2", "1/4", "1/10"};
    const auto chosen = static_cast<int>(std::ranges::find(paces, state.player().transport().pace) - paces);
    if (const auto pace = widgets.picker("Slow motion", cramped ? short_names : names, chosen, Look::Quiet))
        context.send(SetPace{paces[*pace]});

    const Tick frame = state.player().frame();
    if (room() > 460) widgets.label("game frame", widgets.theme.faint);
    if (const auto typed = widgets.integer("Game frame", frame, 0, most_game_frames, room() > 500 ? 72 : 56)) {
        context.send(PauseAt{*typed});
    }
    if (idle || room() < 390) return;
    const double seconds = WallClock(selection->playback.simulation(), state.project().scenario().mode)
                               .seconds_at(static_cast<double>(frame));
    widgets.label(text_of("{:.{}f} s", seconds, seconds < 100 ? 2 : 0), widgets.theme.dim, Font::Mono);
}

}  // namespace tickscope
