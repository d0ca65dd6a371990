#include "ui/panels/top_bar.h"

#include "ui/panels/lesson_bar.h"
#include "ui/panels/sharing.h"

namespace tickscope {
namespace {

void draw_open_menu(Desk& desk, const TopBarState& state, bool compact) {
    Widgets& widgets = desk.widgets;
    const auto menu = widgets.menu("open", {.icon = icon::folder, .label = compact ? "" : "Open", .name = "Open"}, 340);
    if (!menu) return;
    if (widgets.item("Files…", {}, "INI, MIX, SHP, PAL, zip")) desk.ask({"pick-files"});
    if (widgets.item("A game or mod folder…")) desk.ask({"pick-folder"});
    widgets.space(gap);
    if (!state.recent_work.empty()) {
        widgets.rule();
        for (int index = 0; const RecentWork& work : state.recent_work) {
            const auto scope = with_id(index);
            if (widgets.item(work.title, {}, work.when)) desk.ask({.type = "open-recent", .number = index});
            ++index;
        }
        if (widgets.item("Forget the saved work…")) desk.ask({"forget-work"});
        widgets.space(gap);
    }
    const auto indent = indented(8);
    widgets.text("You can also drop files anywhere, or paste INI text. Nothing leaves your browser.", Font::Small,
                 widgets.theme.faint);
}

void draw_examples_menu(Desk& desk, bool compact) {
    Widgets& widgets = desk.widgets;
    const auto menu =
        widgets.menu("examples", {.icon = icon::examples, .label = compact ? "" : "Examples", .name = "Examples"}, 270);
    if (!menu) return;
    std::string_view group;
    for (std::size_t index = 0; const Example& example : desk.studio.examples()) {
        if (std::exchange(group, example.group) != example.group) {
            const auto indent = indented(8);
            widgets.space(gap);
            widgets.said(group, Font::Small, widgets.theme.faint, "presentation");
        }
        if (widgets.item(example.title, &example == desk.studio.example()))
            desk.send([index](Studio& studio) { studio.open_example(index); });
        ++index;
    }
}

void draw_speed(Desk& desk, bool compact) {
    draw_speed_choice(desk, compact);
    draw_frame_rate(desk);
}

void draw_tools(Desk& desk, TopBarState& state, bool labelled) {
    Widgets& widgets = desk.widgets;
    const EditHistory& history = desk.studio.history();
    const bool has_history = history.can_undo() || history.can_redo();
    const Button source{.icon = icon::code,
                        .label = labelled ? "Source" : "",
                        .name = "Source",
                        .hint = "Edit the INI text (S)",
                        .on = state.source_open};
    const Button share{.icon = icon::link,
                       .label = labelled ? "Share" : "",
                       .name = "Share",
                       .hint = "Copy a link to this",
                       .disabled = !desk.studio.selection()};
    const Button more_sharing{
        .name = "More ways to share", .look = Look::Quiet, .disabled = share.disabled, .width = 24};
    const Button exports{.icon = icon::download,
                         .label = labelled ? "Export" : "",
                         .name = "Export",
                         .disabled = !desk.studio.selection()};
    const float icons = has_history ? 4 : 2;
    widgets.push_right(Widgets::width_of(source) + Widgets::width_of(share) + more_sharing.width +
                       Widgets::width_of(exports) + icons * (Widgets::width_of({}) + gap) + 3 * gap);
    if (has_history) {
        if (widgets.button(
                "undo", {.icon = icon::undo, .name = "Undo", .look = Look::Quiet, .disabled = !history.can_undo()}) ||
            desk.shortcut == "undo")
            desk.send(&Studio::undo);
        if (widgets.button(
                "redo", {.icon = icon::redo, .name = "Redo", .look = Look::Quiet, .disabled = !history.can_redo()}) ||
            desk.shortcut == "redo")
            desk.send(&Studio::redo);
    }
    if (widgets.button("source", source) || desk.shortcut == "s") state.source_open = !state.source_open;
    if (widgets.button("share", share)) copy_share_link(desk);
    if (const auto menu = widgets.menu("sharing", more_sharing, 270)) draw_share_items(desk);
    if (const auto menu = widgets.menu("export", exports, 270)) draw_export_items(desk);
    draw_theme_button(widgets, state);
    if (widgets.button(
            "help", {.icon = icon::help, .name = "Help and shortcuts", .look = Look::Quiet, .on = state.help_open}) ||
        desk.shortcut == "?")
        state.help_open = !state.help_open;
}

}  // namespace

void draw_logo(Widgets& widgets, bool with_name) {
    const ImRect box = widgets.touch("logo", {.disabled = true}, {with_name ? 122.0F : 26.0F, control_height}).box;
    // A square wave: a value that holds, then steps.
    const ImVec2 wave[]{{1, 19}, {6, 19}, {6, 8}, {13, 8}, {13, 19}, {19, 19}, {19, 13}, {24, 13}};
    for (const ImVec2 point : wave) canvas().PathLineTo(box.Min + point);
    canvas().PathStroke(widgets.theme.accent, 0, 2);
    if (with_name)
        draw_text_in({box.Min + ImVec2(31, 0), box.Max}, {0, 0.5F}, "Tickscope", Font::Title, widgets.theme.text);
}

void draw_speed_choice(Desk& desk, bool compact) {
    Widgets& widgets = desk.widgets;
    const GameSpeed chosen = desk.studio.scenario().script.speed;
    constexpr std::string_view numbers[]{"0", "1", "2", "3", "4", "5", "6"};
    if (!compact) widgets.label("GameSpeed", widgets.theme.faint);
    std::optional<int> speed = widgets.choice("GameSpeed", numbers, chosen, compact ? 24 : 28);
    if (const auto* digit = std::ranges::find(numbers, desk.shortcut); digit != std::end(numbers))
        speed = static_cast<int>(digit - numbers);
    if (speed) desk.change_script([=](Scenario& open) { open.script.speed = *speed; });
}

void draw_frame_rate(Desk& desk) {
    Widgets& widgets = desk.widgets;
    const Scenario& scenario = desk.studio.scenario();
    const GameSpeed chosen = scenario.script.speed;
    // An event may have changed the speed since the start.
    const GameSpeed now = desk.studio.selection() ? desk.studio.selection()->playback.world().speed : chosen;
    const std::string words = (now == chosen ? "" : "now ") + describe_speed(now, scenario.mode);
    const auto* table = std::get_if<RateTable>(&scenario.mode);
    if (const auto menu = widgets.menu("mode",
                                       {.label = words,
                                        .name = "Frame rate: " + words,
                                        .hint = "Which frame rates turn game frames into seconds",
                                        .look = Look::Quiet},
                                       280)) {
        constexpr std::string_view titles[]{"OpenTS campaign and skirmish", "OpenTS multiplayer",
                                            "Original campaign and skirmish"};
        for (const RateTable each : rate_table_names.values()) {
            if (widgets.item(titles[static_cast<int>(each)], table && *table == each))
                desk.change_script([each](Scenario& open) { open.mode = each; });
        }
        if (widgets.item("A custom rate", !table))
            desk.change_script(
                [rate = frame_rate(now, scenario.mode).per_second](Scenario& open) { open.mode = rate; });
    }
    if (table) return;
    if (const auto rate = widgets.number("Frames a second", std::get<double>(scenario.mode), least_custom_rate,
                                         most_custom_rate, 60)) {
        desk.change_script([=](Scenario& open) { open.mode = *rate; });
    }
}

void draw_theme_button(Widgets& widgets, TopBarState& state) {
    if (widgets.button("theme",
                       {.icon = icon::theme, .name = state.dark ? "Light theme" : "Dark theme", .look = Look::Quiet}))
        state.dark = !state.dark;
}

void draw_top_bar(Desk& desk, TopBarState& state) {
    const float width = room();
    const bool two_lines = width < 920;
    const bool compact = width < 1120;
    if (desk.shortcut == "o") desk.ask({"pick-files"});
    {
        const auto row = desk.widgets.row();
        draw_logo(desk.widgets, width > 1240 || (two_lines && width > 560));
        draw_open_menu(desk, state, compact);
        draw_examples_menu(desk, compact);
        draw_lessons_menu(desk, state, compact);
        if (!two_lines) {
            desk.widgets.label("  ", 0);
            draw_speed(desk, width < 1240);
        }
        draw_tools(desk, state, width > 1380);
    }
    if (!two_lines) return;
    const auto row = desk.widgets.row();
    draw_speed(desk, width < 560);
}

}  // namespace tickscope
