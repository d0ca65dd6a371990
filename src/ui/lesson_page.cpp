#include "ui/lesson_page.h"

#include "ui/panels/lesson_bar.h"
#include "ui/panels/messages.h"
#include "ui/panels/transport_bar.h"

namespace tickscope {
namespace {

constexpr float lesson_bar_height = control_height + 18;
constexpr float narrowest_side_by_side = 700;
constexpr float least_lesson_stage_height = 170;
constexpr float lesson_timeline_height = 126;

bool shows_view(const PageState& state, std::string_view view) {
    return std::ranges::contains(split(state.project().scenario().view, ','), view, trimmed);
}

// The subject stands still behind a veil. Where its first picture is itself the answer, the veil hides it.
void draw_veiled_stage(LessonContext& lesson_context, const ImRect& box) {
    PanelContext& context = lesson_context.panel;
    const Question& question = *lesson_context.progress.step().question;
    const auto pane = context.widgets.pane("veil", {}, box, {0, 0}, unscrolled);
    const bool gives_it_away = question.ask == Ask::Trace && question.frame == 0;
    if (const Selection* selection = context.selection(); selection && !gives_it_away)
        draw_world(context, selection->playback,
                   Camera::fitting(context.state.player().subject_area().grown(4), box, 4), box);
    canvas().AddRectFilled(box.Min, box.Max, with_alpha(stage_theme().panel, gives_it_away ? 1 : 0.62F));
    constexpr std::string_view words = "Predict first, and then watch";
    const ImVec2 half = measure(words, Font::Lead) / 2 + ImVec2(16, 10);
    const ImVec2 centre(box.GetCenter().x, gives_it_away ? box.GetCenter().y : box.Min.y + half.y + padding);
    canvas().AddRectFilled(centre - half, centre + half, with_alpha(stage_theme().page, 0.85F), 8);
    draw_text_in({centre - half, centre + half}, {0.5F, 0.5F}, words, Font::Lead, stage_theme().text);

    const MirrorNode region{"region", "Calculation"};
    context.widgets.mirror.open_group(ImHashStr("calculation"), region, box);
    context.widgets.mirror.add(ImGui::GetID("hidden"),
                               {"paragraph", context.scenario().subject.id + ": hidden until you have predicted."},
                               box);
    context.widgets.mirror.close_group();
}

// The subject's states, such as a structure's sequences, with the running one marked.
void draw_states(PanelContext& context, const ImRect& box) {
    const AnyActor& subject = context.selection()->playback.world().subject;
    const std::span<const std::string_view> states = context.selection()->kind().facts.states;
    const Theme& theme = context.widgets.theme;
    const float width = std::floor(box.GetWidth() / static_cast<float>(states.size()));
    ImRect rest = box;
    for (const std::string_view state : states) {
        const bool running = subject && subject->state_name() == state;
        ImRect cell = cut_left(rest, width);
        cell.Expand({-3, 0});
        canvas().AddRectFilled(cell.Min, cell.Max, running ? theme.accent : theme.raised, cell.GetHeight() / 2);
        draw_text_in(cell, {0.5F, 0.5F}, state, running ? Font::Bold : Font::Body,
                     running ? theme.on_accent : theme.dim);
        if (running)
            context.widgets.mirror.add(ImGui::GetID("state"), {"paragraph", text_of("State: {}", state)}, cell);
    }
}

}  // namespace

float presenter_scale(ImVec2 room) {
    constexpr ImVec2 least_room(780, 500);
    return std::clamp(std::floor(std::min(room.x / least_room.x, room.y / least_room.y) * 8) / 8, 1.0F, 5.0F);
}

void LessonPage::draw_beneath_stage(PanelContext& context, ImRect& box) {
    const bool wants_timeline = shows_view(context.state, "timeline");
    if (wants_timeline && box.GetHeight() >= least_lesson_stage_height + lesson_timeline_height) {
        const auto pane = context.widgets.pane("timeline", {"region", "Timeline"},
                                               cut_bottom(box, lesson_timeline_height), {padding, 10}, unscrolled);
        timeline_.draw(context, false);
    } else if (box.GetHeight() >= least_lesson_stage_height + FrameStrip::height) {
        strip_.draw(context, cut_bottom(box, FrameStrip::height));
    }
    if (!wants_timeline || context.selection()->kind().facts.states.empty()) return;
    ImRect states = cut_bottom(box, control_height + gap);
    states.Min += ImVec2(padding, gap);
    states.Max.x -= padding;
    draw_states(context, states);
}

void LessonPage::draw_scenario(LessonContext& lesson_context, ImRect box) {
    PanelContext& context = lesson_context.panel;
    Widgets& widgets = context.widgets;
    if (lesson_context.progress.hides_answer()) {
        draw_veiled_stage(lesson_context, box);
        return draw_messages(context, box, messages_height_);
    }
    canvas().AddRectFilled(box.Min, box.Max, widgets.theme.panel, 8);
    const ImRect controls = cut_bottom(box, std::min(controls_height_, box.GetHeight() - 60));
    const bool played = context.selection() && context.selection()->kind().is_played();
    if (played && shows_view(context.state, "speeds")) {
        speeds_.draw_stages(context, box);
    } else {
        if (played) draw_beneath_stage(context, box);
        stage_.draw(context, box);
    }
    {
        const auto pane = widgets.pane("controls", {"toolbar", "Playback"}, controls, {padding, 8});
        {
            const auto row = widgets.row();
            draw_transport_bar(context);
        }
        const auto row = widgets.row();
        draw_speed_choice(context, room() < 480);
        const Button explore{.icon = icon::external,
                             .label = room() < 480 ? "Explore" : "Explore it in the workbench",
                             .name = "Explore it in the workbench",
                             .look = Look::Quiet};
        widgets.push_right(Widgets::width_of(explore));
        lesson_context.requests.explore = widgets.button("explore", explore);
        controls_height_ = Widgets::height_used();
    }
    calculation_.describe_only(context);
    draw_messages(context, box, messages_height_);
}

void LessonPage::draw(LessonContext& lesson_context, TopBarState& bar) {
    PanelContext& context = lesson_context.panel;
    Widgets& widgets = context.widgets;
    widgets.theme = theme_for(bar.dark);
    apply_theme(widgets.theme);
    const auto window = Widgets::whole_screen();
    ImRect body({0, 0}, ImGui::GetIO().DisplaySize);
    {
        const auto pane =
            widgets.pane("lesson bar", {"toolbar", "Main"}, cut_top(body, lesson_bar_height), {padding, 9}, unscrolled);
        draw_lesson_bar(lesson_context, bar);
    }
    body.Min.x += gap;
    body.Max -= ImVec2(gap, gap);
    const ImVec2 size = body.GetSize();
    const bool side_by_side = size.x >= narrowest_side_by_side || size.x > 1.5F * size.y;
    const float share = lesson_context.progress.presenting() ? 0.44F : 0.56F;
    const ImRect scenario =
        side_by_side ? cut_right(body, std::floor(std::max(size.x * share, size.x - 660)))
                     : cut_top(body, std::floor(size.y * (lesson_context.progress.hides_answer() ? 0.2F : 0.36F)));
    side_by_side ? cut_right(body, gap) : cut_top(body, gap);

    canvas().AddRectFilled(body.Min, body.Max, widgets.theme.panel, 8);
    const ImRect footer = cut_bottom(body, lesson_bar_height);
    canvas().AddRectFilled(footer.Min, {footer.Max.x, footer.Min.y + 1}, widgets.theme.border);
    lesson_.draw(lesson_context, body);
    {
        const auto pane =
            widgets.pane("footer", {"navigation", "Through the lesson"}, footer, {padding, 9}, unscrolled);
        draw_lesson_footer(lesson_context);
    }
    if (lesson_context.progress.presenting() && context.shortcut.starts_with("Arrow")) context.shortcut.clear();
    draw_scenario(lesson_context, scenario);
}

}  // namespace tickscope
