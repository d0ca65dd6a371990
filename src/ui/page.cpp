#include "ui/page.h"

#include "ui/panels/event_controls.h"
#include "ui/panels/files_panel.h"
#include "ui/panels/help_sheet.h"
#include "ui/panels/transport_bar.h"

namespace tickscope {
namespace {

constexpr float narrowest_wide_layout = 880;
constexpr ImGuiWindowFlags unscrolled = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// Each takes a strip off one side of `box`, and gives the strip.
ImRect cut_top(ImRect& box, float height) {
    return {{box.Min.x, std::exchange(box.Min.y, box.Min.y + height)}, {box.Max.x, box.Min.y}};
}
ImRect cut_left(ImRect& box, float width) {
    return {{std::exchange(box.Min.x, box.Min.x + width), box.Min.y}, {box.Min.x, box.Max.y}};
}

ImRect cut_bottom(ImRect& box, float height) {
    box.Max.y -= height;
    return {{box.Min.x, box.Max.y}, box.Max + ImVec2(0, height)};
}

ImRect cut_right(ImRect& box, float width) {
    box.Max.x -= width;
    return {{box.Max.x, box.Min.y}, box.Max + ImVec2(width, 0)};
}

void draw_card(const Desk& desk, const ImRect& box) {
    canvas().AddRectFilled(box.Min, box.Max, desk.widgets.theme.panel, 8);
}

std::string title_of(View view) {
    std::string title(view_names[view]);
    title[0] = upper(title[0]);
    return title;
}

}  // namespace

void Page::draw(Desk& desk) {
    Widgets& widgets = desk.widgets;
    widgets.theme = theme_for(bar.dark);
    apply_theme(widgets.theme);
    ImRect body({0, 0}, ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(body.Min);
    ImGui::SetNextWindowSize(body.Max);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin(
        "page", nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus | unscrolled);
    ImGui::PopStyleVar(2);
    {
        const auto pane =
            widgets.pane("bar", {"toolbar", "Main"}, cut_top(body, bar_height_), {padding, 9}, unscrolled);
        draw_top_bar(desk, bar);
        bar_height_ = Widgets::height_used();
    }
    body.Min.x += gap;
    body.Max -= ImVec2(gap, gap);
    calculation_drawn_ = false;
    body.GetWidth() >= narrowest_wide_layout ? lay_out_wide(desk, body) : lay_out_narrow(desk, body);
    if (!calculation_drawn_) calculation_.describe_only(desk);
    if (auto complaint = std::exchange(widgets.complaint, std::nullopt)) {
        desk.send([message = std::move(*complaint)](Studio& studio) { studio.tell({Severity::Error, {}, message}); });
    }
    ImGui::End();
}

void Page::lay_out_wide(Desk& desk, ImRect body) {
    Widgets& widgets = desk.widgets;
    const float width = body.GetWidth();
    const ImRect side = cut_right(body, std::floor(std::min(side_width_, width * 0.4F)));
    widgets.splitter("Width of the calculation", cut_right(body, gap), -1, side_width_, 300, width * 0.4F);
    const ImRect types = cut_left(body, std::floor(std::min(types_width_, width * 0.2F)));
    widgets.splitter("Width of the type list", cut_left(body, gap), 1, types_width_, 140, width * 0.2F);

    draw_card(desk, types);
    draw_view(desk, View::Types, types);
    draw_player(desk, body);
    constexpr View side_views[]{View::Calculation, View::Files};
    draw_tabbed(desk, "Details", side, side_views, side_view_);
}

void Page::lay_out_narrow(Desk& desk, ImRect body) {
    draw_player(desk, cut_top(body, std::floor(std::min(controls_height_ + 230, body.GetHeight() * 0.6F))));
    cut_top(body, gap);
    constexpr auto views = view_names.values();
    draw_tabbed(desk, "Views", body, views, narrow_view_);
}

void Page::draw_player(Desk& desk, const ImRect& box) {
    Widgets& widgets = desk.widgets;
    draw_card(desk, box);
    ImRect stage = box;
    const ImRect controls = cut_bottom(stage, std::min(controls_height_, box.GetHeight() - 60));
    stage_.draw(desk, stage);
    {
        const auto pane = widgets.pane("controls", {"toolbar", "Playback and events"}, controls, {padding, 9});
        {
            const auto row = widgets.row();
            draw_transport_bar(desk);
        }
        const auto row = widgets.row();
        draw_event_controls(desk);
        controls_height_ = Widgets::height_used();
    }
    draw_messages(desk, stage);
}

void Page::draw_tabbed(Desk& desk, std::string_view name, const ImRect& box, std::span<const View> views, View& shown) {
    Widgets& widgets = desk.widgets;
    const auto scope = with_id(name);
    const bool shows_help = bar.help_open && std::ranges::contains(views, View::Calculation);
    draw_card(desk, box);
    ImRect rest = box;
    float& height = tab_heights_.try_emplace(name, control_height + 8).first->second;
    {
        const auto pane = widgets.pane("tabs", {}, cut_top(rest, height), {gap, 4}, unscrolled);
        std::vector<std::string> titles;
        for (const View view : views) titles.push_back(title_of(view));
        const auto row = widgets.row();
        if (const auto chosen = widgets.tabs(
                name, titles, shows_help ? -1 : static_cast<int>(std::ranges::find(views, shown) - views.begin()))) {
            shown = views[*chosen];
            if (shows_help) bar.help_open = false;
        }
        height = Widgets::height_used() - 4;
    }
    canvas().AddRectFilled(rest.Min - ImVec2(0, 1), {rest.Max.x, rest.Min.y}, widgets.theme.border);
    if (!shows_help) return draw_view(desk, shown, rest);
    const auto pane = widgets.pane("help", {"region", "Help"}, rest);
    draw_help_sheet(desk);
    if (desk.shortcut == "Escape") bar.help_open = false;
}

void Page::draw_view(Desk& desk, View view, const ImRect& box) {
    if (view == View::Calculation) {
        calculation_drawn_ = true;
        return calculation_.draw(desk, box);
    }
    const auto pane = desk.widgets.pane(view_names[view], {"region", title_of(view)}, box, {padding, padding},
                                        view == View::Types ? unscrolled : 0);
    switch (view) {
    case View::Types:
        if (types_.draw(desk)) narrow_view_ = View::Calculation;
        break;
    case View::Files: draw_files_panel(desk); break;
    case View::Calculation: break;
    }
}

void Page::draw_messages(Desk& desk, const ImRect& within) {
    const Diagnostics& messages = desk.studio.messages();
    if (messages.empty()) return;
    Widgets& widgets = desk.widgets;
    const float width = std::min(within.GetWidth() - 16, 520.0F);
    const float height = std::min(messages_height_, within.GetHeight() - 16);
    ImRect box(ImFloor({within.GetCenter().x - width / 2, within.Max.y - 8 - height}), {});
    box.Max = box.Min + ImVec2(width, height);
    const auto outer = widgets.pane("messages", {}, box, {0, 0}, unscrolled);
    draw_card(desk, box);
    canvas().AddRect(box.Min, box.Max,
                     widgets.colour_of(std::ranges::max(messages, {}, &Diagnostic::severity).severity), 8);
    {
        const auto pane = widgets.pane("close", {}, cut_right(box, control_height + 6), {0, 4}, unscrolled);
        if (widgets.button("dismiss", {.icon = icon::close, .name = "Dismiss messages", .look = Look::Quiet}) ||
            desk.shortcut == "Escape")
            desk.send(&Studio::dismiss_messages);
    }
    const auto pane = widgets.pane("list", {"log", "Messages"}, box, {padding, 10});
    for (const Diagnostic& message : messages)
        widgets.diagnostic(message, message.severity == Severity::Error ? "alert" : "paragraph");
    messages_height_ = Widgets::height_used();
}

}  // namespace tickscope
