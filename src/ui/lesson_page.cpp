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

bool shows_view(const Studio& studio, std::string_view view) {
    return std::ranges::contains(split(studio.scenario().view, ','), view, trimmed);
}

// The subject stands still behind a veil. Where its first picture is itself the answer, the veil hides it.
void draw_veiled_stage(Lectern& lectern, const ImRect& box) {
    Desk& desk = lectern.desk;
    const Question& question = *lectern.room.step().question;
    const auto pane = desk.widgets.pane("veil", {}, box, {0, 0}, unscrolled);
    const bool gives_it_away = question.ask == Ask::Trace && question.frame == 0;
    if (const Selection* selection = desk.studio.selection(); selection && !gives_it_away)
        draw_world(desk, selection->playback, Camera::fitting(desk.studio.subject_area().grown(4), box, 4), box);
    canvas().AddRectFilled(box.Min, box.Max, with_alpha(stage_theme().panel, gives_it_away ? 1 : 0.62F));
    constexpr std::string_view words = "Predict first, and then watch";
    const ImVec2 half = measure(words, Font::Lead) / 2 + ImVec2(16, 10);
    const ImVec2 centre(box.GetCenter().x, gives_it_away ? box.GetCenter().y : box.Min.y + half.y + padding);
    canvas().AddRectFilled(centre - half, centre + half, with_alpha(stage_theme().page, 0.85F), 8);
    draw_text_in({centre - half, centre + half}, {0.5F, 0.5F}, words, Font::Lead, stage_theme().text);

    const MirrorNode region{"region", "Calculation"};
    desk.widgets.mirror.open_group(ImHashStr("calculation"), region, box);
    desk.widgets.mirror.add(ImGui::GetID("hidden"),
                            {"paragraph", desk.studio.scenario().subject.id + ": hidden until you have predicted."},
                            box);
    desk.widgets.mirror.close_group();
}

// A structure's sequences, with the running one marked.
void draw_states(Desk& desk, const ImRect& box) {
    const auto* structure = std::get_if<Structure>(&desk.studio.selection()->playback.world().subject);
    const Theme& theme = desk.widgets.theme;
    const float width = std::floor(box.GetWidth() / written_sequences.size());
    ImRect rest = box;
    for (const Sequence sequence : written_sequences) {
        const bool running = structure && structure->sequence == sequence;
        ImRect cell = cut_left(rest, width);
        cell.Expand({-3, 0});
        canvas().AddRectFilled(cell.Min, cell.Max, running ? theme.accent : theme.raised, cell.GetHeight() / 2);
        draw_text_in(cell, {0.5F, 0.5F}, sequence_names[sequence], running ? Font::Bold : Font::Body,
                     running ? theme.on_accent : theme.dim);
        if (running)
            desk.widgets.mirror.add(ImGui::GetID("state"),
                                    {"paragraph", text_of("State: {}", sequence_names[sequence])}, cell);
    }
}

}  // namespace

float presenter_scale(ImVec2 room) {
    constexpr ImVec2 least_room(780, 500);
    return std::clamp(std::floor(std::min(room.x / least_room.x, room.y / least_room.y) * 8) / 8, 1.0F, 5.0F);
}

void LessonPage::draw_beneath_stage(Desk& desk, ImRect& box) {
    const bool wants_timeline = shows_view(desk.studio, "timeline");
    if (wants_timeline && box.GetHeight() >= least_lesson_stage_height + lesson_timeline_height) {
        const auto pane = desk.widgets.pane("timeline", {"region", "Timeline"}, cut_bottom(box, lesson_timeline_height),
                                            {padding, 10}, unscrolled);
        timeline_.draw(desk, false);
    } else if (box.GetHeight() >= least_lesson_stage_height + FrameStrip::height) {
        strip_.draw(desk, cut_bottom(box, FrameStrip::height));
    }
    if (!wants_timeline || desk.studio.selection()->type.kind != TypeKind::Building) return;
    ImRect states = cut_bottom(box, control_height + gap);
    states.Min += ImVec2(padding, gap);
    states.Max.x -= padding;
    draw_states(desk, states);
}

void LessonPage::draw_scenario(Lectern& lectern, ImRect box) {
    Desk& desk = lectern.desk;
    Widgets& widgets = desk.widgets;
    if (lectern.room.hides_answer()) {
        draw_veiled_stage(lectern, box);
        return draw_messages(desk, box, messages_height_);
    }
    canvas().AddRectFilled(box.Min, box.Max, widgets.theme.panel, 8);
    const ImRect controls = cut_bottom(box, std::min(controls_height_, box.GetHeight() - 60));
    const bool played = desk.studio.selection() && !is_unit(desk.studio.selection()->type.kind);
    if (played && shows_view(desk.studio, "speeds")) {
        speeds_.draw_stages(desk, box);
    } else {
        if (played) draw_beneath_stage(desk, box);
        stage_.draw(desk, box);
    }
    {
        const auto pane = widgets.pane("controls", {"toolbar", "Playback"}, controls, {padding, 8});
        {
            const auto row = widgets.row();
            draw_transport_bar(desk);
        }
        const auto row = widgets.row();
        draw_speed_choice(desk, room() < 480);
        const Button explore{.icon = icon::external,
                             .label = room() < 480 ? "Explore" : "Explore it in the workbench",
                             .name = "Explore it in the workbench",
                             .look = Look::Quiet};
        widgets.push_right(Widgets::width_of(explore));
        lectern.wishes.explore = widgets.button("explore", explore);
        controls_height_ = Widgets::height_used();
    }
    calculation_.describe_only(desk);
    draw_messages(desk, box, messages_height_);
}

void LessonPage::draw(Lectern& lectern, TopBarState& bar) {
    Desk& desk = lectern.desk;
    Widgets& widgets = desk.widgets;
    widgets.theme = theme_for(bar.dark);
    apply_theme(widgets.theme);
    const auto window = Widgets::whole_screen();
    ImRect body({0, 0}, ImGui::GetIO().DisplaySize);
    {
        const auto pane =
            widgets.pane("lesson bar", {"toolbar", "Main"}, cut_top(body, lesson_bar_height), {padding, 9}, unscrolled);
        draw_lesson_bar(lectern, bar);
    }
    body.Min.x += gap;
    body.Max -= ImVec2(gap, gap);
    const ImVec2 size = body.GetSize();
    const bool side_by_side = size.x >= narrowest_side_by_side || size.x > 1.5F * size.y;
    const float share = lectern.room.presenting() ? 0.44F : 0.56F;
    const ImRect scenario = side_by_side
                                ? cut_right(body, std::floor(std::max(size.x * share, size.x - 660)))
                                : cut_top(body, std::floor(size.y * (lectern.room.hides_answer() ? 0.2F : 0.36F)));
    side_by_side ? cut_right(body, gap) : cut_top(body, gap);

    canvas().AddRectFilled(body.Min, body.Max, widgets.theme.panel, 8);
    const ImRect footer = cut_bottom(body, lesson_bar_height);
    canvas().AddRectFilled(footer.Min, {footer.Max.x, footer.Min.y + 1}, widgets.theme.border);
    lesson_.draw(lectern, body);
    {
        const auto pane =
            widgets.pane("footer", {"navigation", "Through the lesson"}, footer, {padding, 9}, unscrolled);
        draw_lesson_footer(lectern);
    }
    if (lectern.room.presenting() && desk.shortcut.starts_with("Arrow")) desk.shortcut.clear();
    draw_scenario(lectern, scenario);
}

}  // namespace tickscope
