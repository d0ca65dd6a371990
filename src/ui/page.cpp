#include "ui/page.h"

#include "ui/panels/engine_menu.h"
#include "ui/panels/event_controls.h"
#include "ui/panels/files_panel.h"
#include "ui/panels/help_sheet.h"
#include "ui/panels/messages.h"
#include "ui/panels/transport_bar.h"

namespace tickscope {
namespace {

constexpr float narrowest_wide_layout = 840;
constexpr float least_stage_height = 150;
// The stage leads: the strip of pictures and most of the workbench get only what it leaves.
constexpr float leading_stage_height = 280;
constexpr float least_usual_dock_height = 172, usual_dock_height = 250;
constexpr std::array side_views{View::Calculation, View::Keys, View::Files, View::Uses};
constexpr std::array dock_views{View::Timeline, View::Speeds,   View::Distance, View::Solve,
                                View::Compare,  View::Findings, View::Gallery,  View::Changes};
constexpr Names<View, 13> view_titles{"Types",      "Calculation", "Keys",   "Files",   "Timeline",
                                      "All speeds", "Distance",    "Solve",  "Compare", "Findings",
                                      "Used by",    "Gallery",     "Changes"};

void draw_card(const PanelContext& context, const ImRect& box) {
    canvas().AddRectFilled(box.Min, box.Max, context.widgets.theme.panel, 8);
}

bool is_played(const PageState& state) {
    return state.player().selection() && state.player().selection()->kind().is_played();
}

std::string tab_title(const PageState& state, View view) {
    if (view != View::Findings) return std::string(view_titles[view]);
    const auto count = std::ssize(state.findings().all()) - count_with(state.findings().all(), Severity::Note);
    return count == 0 ? "Findings" : text_of("Findings ({})", count);
}

}  // namespace

void Page::show(View view) {
    if (std::ranges::contains(side_views, view)) side_view_ = view;
    if (std::ranges::contains(dock_views, view)) dock_view_ = view;
    latest_view_ = view;
    view_changed_ = true;
}

// A scenario's view is a list of views to bring to the front, in order.
void Page::follow_scenario_view(PanelContext& context) {
    if (opened_.changed(context.state.project().opened_revision())) {
        if (context.state.project().example()) {
            dock_view_ = View::Timeline;
            show(View::Calculation);
        }
        for (const std::string_view name : split(context.scenario().view, ',')) {
            if (const auto view = view_names.find(trimmed(name))) show(*view);
        }
        view_changed_ = false;
    }
    if (!std::exchange(view_changed_, false)) return;
    const bool dock_is_latest = latest_view_ == dock_view_;
    context.send(SetView{text_of("{},{}", view_names[dock_is_latest ? side_view_ : dock_view_],
                                 view_names[dock_is_latest ? dock_view_ : side_view_])});
}

void Page::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    follow_scenario_view(context);
    widgets.theme = theme_for(bar.dark);
    apply_theme(widgets.theme);
    ImRect body({0, 0}, ImGui::GetIO().DisplaySize);
    const auto window = Widgets::whole_screen();
    {
        const auto pane =
            widgets.pane("bar", {"toolbar", "Main"}, cut_top(body, bar_height_), {padding, 9}, unscrolled);
        draw_top_bar(context, bar);
        bar_height_ = Widgets::height_used();
    }
    body.Min.x += gap;
    body.Max -= ImVec2(gap, gap);
    disk_questions_.draw(context, body);
    if (context.state.new_art().is_open()) return new_art_.draw(context, body);
    welcome_.draw(context, bar, body);
    calculation_drawn_ = false;
    body.GetWidth() >= narrowest_wide_layout ? lay_out_wide(context, body) : lay_out_narrow(context, body);
    if (!calculation_drawn_) calculation_.describe_only(context);
    if (is_played(context.state) && (context.shortcut == "[" || context.shortcut == "]"))
        timeline_.jump_to_mark(context, context.shortcut == "[" ? -1 : 1);
    if (context.wants_calculation) {
        show(View::Calculation);
        calculation_.reveal_moment();
    }
    if (std::ranges::contains(context.requests, "show-source", &BrowserRequest::type)) bar.source_open = true;
}

void Page::lay_out_wide(PanelContext& context, ImRect body) {
    Widgets& widgets = context.widgets;
    const ImVec2 size = body.GetSize();
    ImRect side = cut_right(body, std::floor(std::min(side_width_, size.x * 0.36F)));
    widgets.splitter("Width of the calculation", cut_right(body, gap), -1, side_width_, 300, size.x * 0.36F);
    const float tallest_dock =
        std::floor(std::max(size.y - controls_height_ - least_stage_height - 50, size.y * 0.25F));
    const float spare = std::floor(size.y - controls_height_ - leading_stage_height - FrameStrip::height - gap);
    std::optional<float>& chosen_height = dock_view_ == View::Gallery ? gallery_height_ : dock_height_;
    const float dock_height = chosen_height.value_or(std::clamp(spare, least_usual_dock_height, usual_dock_height));
    const ImRect dock = cut_bottom(body, std::min(dock_height, tallest_dock));
    float dragged = dock_height;
    widgets.splitter("Height of the workbench", cut_bottom(body, gap), -1, dragged, 36, tallest_dock);
    if (dragged != dock_height) chosen_height = dragged;
    const ImRect types = cut_left(body, std::floor(std::min(types_width_, size.x * 0.2F)));
    widgets.splitter("Width of the type list", cut_left(body, gap), 1, types_width_, 140, size.x * 0.2F);

    draw_card(context, types);
    draw_view(context, View::Types, types);
    draw_player(context, body, dock_view_, leading_stage_height);
    draw_messages_below(context, side, messages_height_);
    draw_tabbed(context, "Workbench", dock, dock_views, dock_view_);
    draw_tabbed(context, "Details", side, side_views, side_view_);
}

void Page::lay_out_narrow(PanelContext& context, ImRect body) {
    // The frame strip gets its room only beside the timeline.
    const float least_stage = latest_view_ == View::Timeline ? least_stage_height : leading_stage_height;
    const float stage_height = std::max(least_stage_height + FrameStrip::height, body.GetHeight() * 0.36F);
    draw_player(context, cut_top(body, std::floor(std::min(controls_height_ + stage_height, body.GetHeight() * 0.58F))),
                latest_view_, least_stage);
    cut_top(body, gap);
    draw_messages_below(context, body, messages_height_);
    constexpr auto views = view_names.values();
    draw_tabbed(context, "Views", body, views, latest_view_);
}

// Two of the views put several stages in place of the one.
void Page::draw_player(PanelContext& context, const ImRect& box, View beside, float least_stage) {
    Widgets& widgets = context.widgets;
    ImRect stage = box;
    const ImRect controls = cut_bottom(stage, std::min(controls_height_, box.GetHeight() - 60));
    const bool played = is_played(context.state) && !context.state.opener().loading();
    if (played && beside == View::Speeds) {
        speeds_.draw_stages(context, stage);
    } else if (played && beside == View::Compare && context.state.comparison().side_a()) {
        compare_.draw_stages(context, stage);
    } else {
        if (played && stage.GetHeight() >= least_stage + FrameStrip::height)
            strip_.draw(context, cut_bottom(stage, FrameStrip::height));
        stage_.draw(context, stage);
    }
    {
        const auto pane = widgets.pane("controls", {"toolbar", "Playback and events"}, controls, {padding, 8});
        const bool is_cramped = room() < 560;
        {
            const auto row = widgets.row();
            draw_transport_bar(context);
            if (!is_cramped) draw_engine_menu(context);
        }
        const auto row = widgets.row();
        draw_event_controls(context);
        if (is_cramped) draw_engine_menu(context);
        controls_height_ = Widgets::height_used();
    }
    canvas().AddRectFilled({box.Min.x, stage.Max.y}, box.Max, widgets.theme.panel, 8, ImDrawFlags_RoundCornersBottom);
}

void Page::draw_tabbed(PanelContext& context, std::string_view name, const ImRect& box, std::span<const View> views,
                       View shown) {
    Widgets& widgets = context.widgets;
    const auto scope = with_id(name);
    const bool shows_help = bar.help_open && std::ranges::contains(views, View::Calculation);
    draw_card(context, box);
    ImRect rest = box;
    float& height = tab_heights_.try_emplace(name, control_height + 8).first->second;
    {
        const auto pane = widgets.pane("tabs", {}, cut_top(rest, height), {gap, 4}, unscrolled);
        std::vector<std::string> titles;
        for (const View view : views) titles.push_back(tab_title(context.state, view));
        const auto row = widgets.row();
        if (const auto chosen = widgets.tabs(
                name, titles, shows_help ? -1 : static_cast<int>(std::ranges::find(views, shown) - views.begin()))) {
            show(views[*chosen]);
            if (shows_help) bar.help_open = false;
        }
        height = Widgets::height_used() - 4;
    }
    canvas().AddRectFilled(rest.Min - ImVec2(0, 1), {rest.Max.x, rest.Min.y}, widgets.theme.border);
    if (!shows_help) return draw_view(context, shown, rest);
    const auto pane = widgets.pane("help", {"region", "Help"}, rest);
    draw_help_sheet(context);
    if (context.shortcut == "Escape") bar.help_open = false;
}

void Page::draw_view(PanelContext& context, View view, const ImRect& box) {
    if (view == View::Calculation) {
        calculation_drawn_ = true;
        return calculation_.draw(context, box);
    }
    const bool scrolls_within = view == View::Types || view == View::Timeline || view == View::Gallery;
    const auto pane = context.widgets.pane(view_names[view], {"region", std::string(view_titles[view])}, box,
                                           {padding, 10}, scrolls_within ? unscrolled : 0);
    switch (view) {
    case View::Types:
        if (types_.draw(context) && latest_view_ == View::Types) show(View::Calculation);
        return;
    case View::Files: return draw_files_panel(context);
    case View::Findings: return findings_.draw(context);
    case View::Uses: return uses_.draw(context);
    case View::Gallery: return gallery_.draw(context);
    case View::Changes: return changes_.draw(context);
    default: break;
    }
    if (view == View::Keys ? !context.selection() : !is_played(context.state)) {
        return context.widgets.paragraph("Pick a type that can be played.", Font::Body, context.widgets.theme.faint);
    }
    switch (view) {
    case View::Keys: return keys_.draw(context);
    case View::Timeline: return timeline_.draw(context);
    case View::Speeds: return speeds_.draw(context);
    case View::Distance: return distance_.draw(context);
    case View::Solve: return solve_.draw(context);
    default: return compare_.draw(context);
    }
}

}  // namespace tickscope
