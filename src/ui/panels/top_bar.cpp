#include "ui/panels/top_bar.h"

#include "ui/panels/folder_status.h"
#include "ui/panels/lesson_bar.h"
#include "ui/panels/sharing.h"

namespace tickscope {

void draw_open_menu(PanelContext& context, const TopBarState& state, const Button& opener) {
    Widgets& widgets = context.widgets;
    const auto menu = widgets.menu("open", opener, 480);
    if (!menu) return;
    if (widgets.item("Files…", {}, "INI, MIX, SHP, PAL, zip")) context.request({"pick-files"});
    if (widgets.item("A game or mod folder…")) context.request({"pick-folder"});
    if (widgets.item("Paste INI text…")) context.request({"ask-for-text"});
    widgets.space(gap);
    if (!state.recent_work.empty()) {
        widgets.rule();
        for (int index = 0; const RecentWork& work : state.recent_work) {
            const auto scope = with_id(index);
            if (widgets.item(work.title, {}, work.when)) context.request({.type = "open-recent", .number = index});
            ++index;
        }
        if (widgets.item("Forget the saved work…")) context.request({"forget-work"});
        widgets.space(gap);
    }
    const auto indent = indented(8);
    widgets.text("You can also drop files anywhere, or paste INI text. Nothing leaves your browser.", Font::Small,
                 widgets.theme.faint);
}

void draw_examples_menu(PanelContext& context, const Button& opener) {
    Widgets& widgets = context.widgets;
    const auto menu = widgets.menu("examples", opener, 270);
    if (!menu) return;
    Watch<std::string_view> group;
    for (std::size_t index = 0; const Example& example : context.state.opener().examples()) {
        if (group.changed(example.group)) {
            const auto indent = indented(8);
            widgets.space(gap);
            widgets.paragraph(example.group, Font::Small, widgets.theme.faint, "presentation");
        }
        if (widgets.item(example.title, &example == context.state.project().example()))
            context.send(OpenExample{index});
        ++index;
    }
}

namespace {

void draw_speed(PanelContext& context, bool compact) {
    draw_speed_choice(context, compact);
    draw_frame_rate(context);
}

// An example that nobody has changed has nothing to save.
bool has_save_status(const PanelContext& context, const TopBarState& state) {
    return state.save_status != SaveStatus::Saved || context.state.project().has_work();
}

// Its width is fixed, so that nothing beside it moves with each save.
void draw_save_status(PanelContext& context, const TopBarState& state, bool labelled) {
    if (!has_save_status(context, state)) return;
    if (state.save_status != SaveStatus::NotSaved && draw_folder_status(context, labelled)) return;
    SaveStatus status = state.save_status;
    if (status == SaveStatus::Saved && state.has_unsent_work) status = SaveStatus::Saving;
    constexpr std::string_view words[]{"Saved", "Saving…", "Not saved"};
    constexpr std::string_view icons[]{icon::check, icon::sync, icon::warning};
    const auto index = static_cast<std::size_t>(status);
    Widgets& widgets = context.widgets;
    const Touch shown = widgets.touch("save status", {.role = "button", .name = std::string(words[index])},
                                      {labelled ? 82.0F : 24.0F, control_height});
    const ImU32 ink = status == SaveStatus::NotSaved ? widgets.theme.warning
                      : shown.hovered                ? widgets.theme.text
                                                     : widgets.theme.faint;
    ImRect box = shown.box;
    draw_text_in(cut_left(box, 24), {0.5F, 0.5F}, icons[index], Font::Body, ink);
    if (labelled) draw_text_in(box, {0, 0.5F}, words[index], Font::Small, ink);
    widgets.tooltip("Whether this browser has your work, to bring back after a reload");
    if (shown.pressed) context.request({"explain-saving"});
}

void draw_tools(PanelContext& context, TopBarState& state, bool labelled) {
    Widgets& widgets = context.widgets;
    const LoadedProject& project = context.state.project();
    const bool has_history = project.can_undo() || project.can_redo();
    const Button source{.icon = icon::code,
                        .label = labelled ? "Source" : "",
                        .name = "Source",
                        .hint = "Edit the INI text (S)",
                        .on = state.source_open};
    const Button share{.icon = icon::link,
                       .label = labelled ? "Share" : "",
                       .name = "Share",
                       .hint = "Copy a link to this",
                       .disabled = !context.selection()};
    const Button more_sharing{
        .name = "More ways to share", .look = Look::Quiet, .disabled = share.disabled, .width = 24};
    const Button exports{
        .icon = icon::download, .label = labelled ? "Export" : "", .name = "Export", .disabled = !context.selection()};
    const float icons = has_history ? 4 : 2;
    widgets.push_right(Widgets::width_of(source) + Widgets::width_of(share) + more_sharing.width +
                       Widgets::width_of(exports) + icons * (Widgets::width_of({}) + gap) + 3 * gap);
    if (has_history) {
        if (widgets.button(
                "undo", {.icon = icon::undo, .name = "Undo", .look = Look::Quiet, .disabled = !project.can_undo()}) ||
            context.shortcut == "undo")
            context.send(Undo{});
        if (widgets.button(
                "redo", {.icon = icon::redo, .name = "Redo", .look = Look::Quiet, .disabled = !project.can_redo()}) ||
            context.shortcut == "redo")
            context.send(Redo{});
    }
    if (widgets.button("source", source) || context.shortcut == "s") state.source_open = !state.source_open;
    if (widgets.button("share", share)) copy_share_link(context);
    if (const auto menu = widgets.menu("sharing", more_sharing, 270)) draw_share_items(context);
    state.export_menu.draw(context, exports);
    draw_theme_button(widgets, state);
    if (widgets.button(
            "help", {.icon = icon::help, .name = "Help and shortcuts", .look = Look::Quiet, .on = state.help_open}) ||
        context.shortcut == "?")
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

void draw_speed_choice(PanelContext& context, bool compact) {
    Widgets& widgets = context.widgets;
    const GameSpeed chosen = context.scenario().script.speed;
    constexpr std::string_view numbers[]{"0", "1", "2", "3", "4", "5", "6"};
    if (!compact) widgets.label("GameSpeed", widgets.theme.faint);
    std::optional<int> speed = widgets.choice("GameSpeed", numbers, chosen, compact ? 24 : 28);
    if (const auto* digit = std::ranges::find(numbers, context.shortcut); digit != std::end(numbers))
        speed = static_cast<int>(digit - numbers);
    if (speed) context.send(SetSpeed{*speed});
}

void draw_frame_rate(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const Scenario& scenario = context.scenario();
    const GameSpeed chosen = scenario.script.speed;
    // An event may have changed the speed since the start.
    const GameSpeed now = context.selection() ? context.selection()->playback.world().speed : chosen;
    const std::string words = (now == chosen ? "" : "now ") + describe_speed(*scenario.engine, now, scenario.mode);
    const auto* table = std::get_if<RateTable>(&scenario.mode);
    if (const auto menu = widgets.menu("mode",
                                       {.label = words,
                                        .name = "Frame rate: " + words,
                                        .hint = "Which frame rates turn game frames into seconds",
                                        .look = Look::Quiet},
                                       280)) {
        constexpr std::string_view titles[]{"Campaign and skirmish", "Multiplayer", "The unpatched game's campaign"};
        for (const RateTable each : rate_table_names.values()) {
            if (widgets.item(titles[static_cast<int>(each)], table && *table == each)) context.send(SetMode{each});
        }
        if (widgets.item("A custom rate", !table))
            context.send(SetMode{frame_rate(*scenario.engine, now, scenario.mode).per_second});
    }
    if (table) return;
    if (const auto rate = widgets.number("Game frames a second", std::get<double>(scenario.mode), least_custom_rate,
                                         most_custom_rate, 60)) {
        context.send(SetMode{*rate});
    }
}

void draw_theme_button(Widgets& widgets, TopBarState& state) {
    if (widgets.button("theme",
                       {.icon = icon::theme, .name = state.dark ? "Light theme" : "Dark theme", .look = Look::Quiet}))
        state.dark = !state.dark;
}

void draw_top_bar(PanelContext& context, TopBarState& state) {
    const float width = room();
    const bool two_lines = width < 920;
    const bool compact = width < 1120;
    if (context.shortcut == "o") context.request({"pick-files"});
    {
        const auto row = context.widgets.row();
        // A phone has no other room for it than the logo's.
        if (width <= 560 && has_save_status(context, state)) {
            draw_save_status(context, state, false);
        } else {
            draw_logo(context.widgets, width > 1240 || (two_lines && width > 560));
        }
        draw_open_menu(context, state, {.icon = icon::folder, .label = compact ? "" : "Open", .name = "Open"});
        draw_examples_menu(context, {.icon = icon::examples, .label = compact ? "" : "Examples", .name = "Examples"});
        draw_lessons_menu(context, state, lessons_button(compact));
        if (std::exchange(state.focuses_lessons, false)) request_focus(context, ImGui::GetItemID());
        if (!two_lines) {
            context.widgets.label("  ", 0);
            draw_speed(context, width < 1340);
            draw_save_status(context, state, width > 1000);
        }
        // Undo, Redo and the save status need the labels' room. A second line would move the stage in mid-drag.
        draw_tools(context, state, width > (context.state.project().has_work() ? 1560 : 1410));
    }
    if (!two_lines) return;
    const auto row = context.widgets.row();
    draw_speed(context, width < 560);
    if (width > 560) draw_save_status(context, state, true);
}

}  // namespace tickscope
