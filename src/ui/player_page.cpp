#include "ui/player_page.h"

#include "play/kinds.h"
#include "play/snippets.h"
#include "play/subjects.h"
#include "ui/panels/event_controls.h"
#include "ui/panels/messages.h"
#include "ui/panels/sharing.h"
#include "ui/panels/top_bar.h"
#include "ui/panels/transport_bar.h"

namespace tickscope {
namespace {

constexpr float narrowest_two_columns = 680;
// The header's parts, with their gaps.
constexpr float logo_width = 44, least_header_width = 264;
constexpr float speed_width = 262, rate_menu_extra = 100, speed_word_extra = 110;
constexpr float least_wide_stage = 230, most_wide_stage = 340;
constexpr float least_timeline_height = 260;
constexpr float distance_view_height = 440;
// Beyond this, as with every key of a structure, the details get a scroll bar after all.
constexpr float tallest_details = 1400;
constexpr std::size_t most_subjects_offered = 60;
constexpr Names<PlayerView, 5> player_view_titles{"Calculation", "Keys", "Timeline", "All speeds", "Distance"};

bool has_player_view(const PageState& state, PlayerView view) {
    if (!state.player().selection()) return false;
    const TypeId type = state.player().selection()->type;
    if (view == PlayerView::Distance)
        return type.kind != TypeKind::Weapon && aims_at_target(state.project().mod(), type);
    return find_kind(type.kind)->is_played() || (view != PlayerView::Timeline && view != PlayerView::Speeds);
}

void draw_hairline(const PanelContext& context, ImVec2 from, ImVec2 size) {
    canvas().AddRectFilled(from, from + size, context.widgets.theme.border);
}

}  // namespace

std::optional<PlayerViewChoice> player_view_called(const PageState& state, std::string_view word) {
    if (!state.player().selection()) return std::nullopt;
    if (const auto view = player_view_names.find(word))
        return has_player_view(state, *view) ? std::optional(PlayerViewChoice{*view}) : std::nullopt;
    const bool is_moment = word == CalculationPanel::moment_id && state.player().selection()->kind().is_played();
    if (!is_moment && !std::ranges::contains(state.player().selection()->calculations, word, &Calculation::id))
        return std::nullopt;
    return PlayerViewChoice{PlayerView::Calculation, std::string(word)};
}

PlayerViewChoice player_view_of(const PageState& state) {
    PlayerViewChoice choice;
    for (const std::string_view word : split(state.project().scenario().view, ','))
        choice = player_view_called(state, trimmed(word)).value_or(choice);
    return choice;
}

std::vector<TypeId> subjects_offered(const Mod& mod, std::string_view first_file) {
    std::vector<TypeId> types;
    const auto offer = [&](TypeId type) {
        if (types.size() < most_subjects_offered && !std::ranges::contains(types, type)) types.push_back(type);
    };
    std::vector<TypeId> timed_by_image = all_subjects(mod);
    std::erase_if(timed_by_image,
                  [&](TypeId type) { return has_section_in_art(type.kind) || !mod.kind_of(type).has_art_section(); });
    std::vector<const IniFile*> files = mod.layers.files();
    std::ranges::stable_partition(files, [&](const IniFile* file) { return file->name() == first_file; });
    for (const IniFile* file : files) {
        if (is_assumed(*file)) continue;
        for (const IniSection& section : file->sections()) {
            // An art section stands for the structures that name it as their Image.
            for (const TypeId type : timed_by_image) {
                if (types.size() < most_subjects_offered &&
                    same_ignoring_case(mod.object(type).image_id(), section.name))
                    offer(type);
            }
            for (const Kind* kind : selectable_kinds()) {
                if (const auto index = mod.registry.find(kind->facts.id, section.name)) offer({kind->facts.id, *index});
            }
        }
    }
    // A block about an effect often shows the unit or weapon that starts it, and the effect is then what is meant.
    std::ranges::stable_partition(types, [](TypeId type) {
        using enum TypeKind;
        return !std::ranges::contains(std::array{Infantry, Vehicle, Terrain, Weapon}, type.kind);
    });
    std::ranges::stable_partition(types, [](TypeId type) { return find_kind(type.kind)->is_played(); });
    return types;
}

void PlayerPage::draw(PanelContext& context, bool dark) {
    Widgets& widgets = context.widgets;
    context.embedded = true;
    widgets.theme = theme_for(dark);
    widgets.theme.page = widgets.theme.panel;
    apply_theme(widgets.theme);
    // Until an example has arrived, the state holds only the full page's first one.
    if (context.state.project().example() || !context.selection()) return;

    const auto window = Widgets::whole_screen();
    ImRect body({0, 0}, ImGui::GetIO().DisplaySize);
    {
        const auto pane =
            widgets.pane("header", {"toolbar", "Example"}, cut_top(body, header_height_), {padding, 8}, unscrolled);
        draw_header(context);
        header_height_ = Widgets::height_used();
    }
    draw_hairline(context, body.Min - ImVec2(0, 1), {body.GetWidth(), 1});
    if (page_key_.has_key(context.state)) {
        {
            const auto pane =
                widgets.pane("key", {"group", "This page's key"}, cut_top(body, key_height_), {padding, 8}, unscrolled);
            page_key_.draw(context);
            key_height_ = Widgets::height_used();
        }
        draw_hairline(context, body.Min - ImVec2(0, 1), {body.GetWidth(), 1});
    }

    const PlayerViewChoice choice = player_view_of(context.state);
    const bool has_details = choice.view != PlayerView::Stage;
    if (has_details && body.GetWidth() >= narrowest_two_columns) {
        ImRect side = cut_right(body, std::floor(std::clamp(body.GetWidth() - 370, 340.0F, 410.0F)));
        draw_hairline(context, side.Min, {1, side.GetHeight()});
        side.Min.x += 1;
        // The stage takes up what it can of the height that the details need.
        const float spare = tabs_height_ + details_height_ - controls_height_ - FrameStrip::height;
        draw_stage(context, body, std::floor(std::clamp(spare, least_wide_stage, most_wide_stage)), choice.view);
        draw_details(context, side, choice, least_wide_stage + FrameStrip::height + controls_height_ - tabs_height_);
        height_ = std::max(body.Min.y, side.Min.y);
    } else {
        draw_stage(context, body, 200, choice.view);
        if (has_details) {
            draw_hairline(context, body.Min - ImVec2(0, 1), {body.GetWidth(), 1});
            draw_details(context, body, choice, least_timeline_height);
        }
        height_ = body.Min.y;
    }
    if (has_added_lines(context.scenario())) {
        const float width = ImGui::GetIO().DisplaySize.x;
        const auto pane = widgets.pane("added", {"group", "What was added"},
                                       {{0, height_}, {width, height_ + added_height_}}, {gap, 4}, unscrolled);
        canvas().AddRectFilled({0, height_}, {width, height_ + added_height_}, widgets.theme.panel);
        draw_hairline(context, {0, height_}, {width, 1});
        draw_added_lines(context, shows_added_lines_);
        added_height_ = Widgets::height_used();
        height_ += added_height_;
    }
    calculation_.describe_only(context);
}

void PlayerPage::draw_subject_choice(PanelContext& context, float most_width) {
    Widgets& widgets = context.widgets;
    const Mod& mod = context.mod();
    const TypeId chosen = context.selection()->type;
    const std::string& id = mod.registry[chosen].id;
    const auto& subjects = subjects_.get(context.state.project().mod_revision(), [&] { return subjects_offered(mod); });
    if (std::ranges::all_of(subjects, [&](TypeId type) { return type == chosen; })) {
        const ImVec2 size(std::min(measure(id, Font::Bold).x + gap, most_width), control_height);
        const ImRect box = widgets.touch("subject", {.role = "paragraph", .name = id}, size).box;
        return draw_text_in(box, {0, 0.5F}, id, Font::Bold, widgets.theme.text);
    }
    const std::string name = "Subject: " + id;
    Button opener{.icon = icon::down, .label = id, .name = name, .hint = "Choose what to play"};
    opener.width = std::min(Widgets::width_of(opener), most_width);
    const auto menu = widgets.menu("subjects", opener, 280);
    if (!menu) return;
    for (int index = 0; const TypeId type : subjects) {
        const auto scope = with_id(index++);
        if (widgets.item(mod.registry[type].id, type == chosen, type_kind_names[type.kind]))
            context.send(SelectType{type});
    }
}

void PlayerPage::draw_header(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const float width = room();
    const bool one_line = width >= narrowest_two_columns - 2 * padding;
    // What does not fit goes in this order: the word GameSpeed, the menu of frame rates, the end of "Open in
    // Tickscope".
    const float spare = width - measure(context.scenario().subject.id, Font::Bold).x - least_header_width;
    const float spare_for_speed = (one_line ? spare : width) - speed_width;
    const auto draw_speed = [&] {
        draw_speed_choice(context, spare_for_speed < rate_menu_extra + speed_word_extra);
        if (spare_for_speed >= rate_menu_extra) return draw_frame_rate(context);
        const FrameRate rate =
            frame_rate(context.mod().engine, context.selection()->playback.world().speed, context.scenario().mode);
        widgets.label(text_of("{}{} frames/s", rate.assumed ? "~" : "", rate.per_second), widgets.theme.dim);
    };
    const bool has_room = (one_line ? spare_for_speed : spare) >= 0;
    const Button reset{
        .icon = icon::undo, .name = "Reset the example", .hint = "Drop every change made here", .look = Look::Quiet};
    const Button open{.icon = icon::external,
                      .label = has_room ? "Open in Tickscope" : "Open",
                      .name = "Open in Tickscope",
                      .hint = "Carry on in the full Tickscope, in a new tab"};
    const float tools_width = Widgets::width_of(reset) + gap + Widgets::width_of(open);
    {
        const auto row = widgets.row();
        draw_logo(widgets, false);
        draw_subject_choice(context, width - tools_width - logo_width - (one_line ? speed_width : 0));
        if (one_line) draw_speed();
        widgets.push_right(tools_width);
        if (widgets.button("reset", reset)) context.request({"reset-player"});
        if (widgets.button("open", open)) open_in_full_page(context);
    }
    if (one_line) return;
    const auto row = widgets.row();
    draw_speed();
}

void PlayerPage::draw_stage(PanelContext& context, ImRect& body, float stage_height, PlayerView view) {
    Widgets& widgets = context.widgets;
    const bool played = context.selection()->kind().is_played();
    ImRect stage = cut_top(body, stage_height + (played ? FrameStrip::height : 0));
    if (view == PlayerView::Speeds) {
        speeds_.draw_stages(context, stage);
    } else if (page_key_.is_side_by_side(context.state)) {
        page_key_.draw_stages(context, stage);
    } else {
        if (played) strip_.draw(context, cut_bottom(stage, FrameStrip::height));
        stage_.draw(context, stage);
    }
    {
        const auto pane = widgets.pane("controls", {"toolbar", "Playback and events"}, cut_top(body, controls_height_),
                                       {padding, 8}, unscrolled);
        {
            const auto row = widgets.row();
            draw_transport_bar(context);
        }
        const auto row = widgets.row();
        draw_event_controls(context);
        controls_height_ = Widgets::height_used();
    }
    draw_messages(context, stage, messages_height_);
}

void PlayerPage::draw_details(PanelContext& context, ImRect& body, const PlayerViewChoice& choice,
                              float timeline_height) {
    Widgets& widgets = context.widgets;
    {
        const auto pane = widgets.pane("tabs", {}, cut_top(body, tabs_height_), {gap, 4}, unscrolled);
        std::vector<PlayerView> views;
        std::vector<std::string> titles;
        for (const PlayerView view : player_view_titles.values()) {
            if (!has_player_view(context.state, view)) continue;
            views.push_back(view);
            titles.emplace_back(player_view_titles[view]);
        }
        const auto row = widgets.row();
        const auto shown = static_cast<int>(std::ranges::find(views, choice.view) - views.begin());
        if (const auto chosen = widgets.tabs("Details", titles, shown))
            context.send(SetView{std::string(player_view_names[views[*chosen]])});
        tabs_height_ = Widgets::height_used() - 4;
    }
    draw_hairline(context, body.Min - ImVec2(0, 1), {body.GetWidth(), 1});

    // The region called Calculation is the one that holds every calculation as text.
    const std::string title(choice.view == PlayerView::Calculation ? "Working" : player_view_titles[choice.view]);
    // These two fill whatever they are given.
    if (choice.view == PlayerView::Timeline) details_height_ = timeline_height;
    if (choice.view == PlayerView::Distance) details_height_ = distance_view_height;
    const bool scrolls = details_height_ > tallest_details;
    const auto pane = widgets.pane(player_view_names[choice.view], {"region", title},
                                   cut_top(body, std::min(details_height_, tallest_details)), {padding, 10},
                                   scrolls ? 0 : unscrolled);
    if (choice.view == PlayerView::Timeline) return timeline_.draw(context);
    if (choice.view == PlayerView::Distance) return distance_.draw(context);
    if (choice.view == PlayerView::Keys) keys_.draw(context);
    if (choice.view == PlayerView::Speeds) speeds_.draw(context);
    if (choice.view == PlayerView::Calculation) {
        const Calculations& all = context.selection()->calculations;
        const std::string& shown = choice.calculation.empty() && !all.empty() ? all.front().id : choice.calculation;
        if (const auto picked = CalculationPanel::draw_one(context, shown)) context.send(SetView{*picked});
    }
    // The moment's length changes as it plays, and the host's page must not jump with it.
    const bool same_view = !view_measured_.changed(std::string(choice.name()));
    const bool only_grows = same_view && choice.name() == CalculationPanel::moment_id;
    details_height_ = std::max(Widgets::height_used(), only_grows ? details_height_ : 0);
}

}  // namespace tickscope
