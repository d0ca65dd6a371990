#include "ui/panels/welcome.h"

#include "ui/panels/lesson_bar.h"

namespace tickscope {
namespace {

constexpr Button close_welcome{.icon = icon::close, .name = "Hide the welcome", .look = Look::Quiet};

// The words go beside the buttons if there is room, and otherwise above them.
void draw_words_and(Widgets& widgets, std::string_view words, float buttons_width,
                    const std::function<void()>& draw_buttons) {
    const bool is_one_line = measure(words, Font::Bold).x + buttons_width + 2 * gap <= room();
    if (!is_one_line) widgets.paragraph(words, Font::Bold, widgets.theme.text);
    const auto row = widgets.row();
    if (is_one_line) {
        widgets.label(words, widgets.theme.text, Font::Bold);
        widgets.mirror.add(id_of(words), {"paragraph", std::string(words)},
                           {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
        widgets.push_right(buttons_width);
    }
    draw_buttons();
}

// True if it is to close.
bool draw_ways_in(PanelContext& context, const TopBarState& bar) {
    Widgets& widgets = context.widgets;
    constexpr std::string_view what_it_is =
        "Tickscope plays animations from the game Tiberian Sun, and shows what sets their pace.";
    const bool is_cramped = room() < 480;
    const Button open{.icon = icon::folder,
                      .label = is_cramped ? "My mod" : "Open my mod",
                      .name = "Open my mod",
                      .hint = "A mod is a set of changes to the game's files"};
    const Button examples{
        .icon = icon::examples, .label = is_cramped ? "Example" : "See an example", .name = "See an example"};
    const Button lessons{
        .icon = icon::lessons, .label = is_cramped ? "Lesson" : "Take a lesson", .name = "Take a lesson"};
    float width = 3 * gap;
    for (const Button& each : {open, examples, lessons, close_welcome}) width += Widgets::width_of(each);
    bool closes = false;
    draw_words_and(widgets, what_it_is, width, [&] {
        draw_open_menu(context, bar, open);
        draw_examples_menu(context, examples);
        draw_lessons_menu(context, bar, lessons);
        closes = widgets.button("close", close_welcome);
    });
    return closes;
}

void draw_way_back(PanelContext& context, ExploredLesson& lesson) {
    Widgets& widgets = context.widgets;
    const Button back{.icon = icon::left, .label = "Back to the lesson", .look = Look::Primary};
    const Button close{.icon = icon::close, .name = "Leave the lesson", .look = Look::Quiet};
    draw_words_and(widgets, lesson.words, Widgets::width_of(back) + gap + Widgets::width_of(close), [&] {
        lesson.goes_back = widgets.button("back", back);
        if (std::exchange(lesson.wants_focus, false)) request_focus(context, ImGui::GetItemID());
        lesson.leaves = widgets.button("leave", close);
    });
}

}  // namespace

void Welcome::draw(PanelContext& context, TopBarState& bar, ImRect& body) {
    const LoadedProject& project = context.state.project();
    if (!std::exchange(has_begun_, true) && project.example()) first_example_ = project.opened_revision();
    if (!bar.explored_lesson && first_example_ != project.opened_revision()) return;
    Widgets& widgets = context.widgets;
    const ImRect box = cut_top(body, height_);
    cut_top(body, gap);
    canvas().AddRectFilled(box.Min, box.Max, widgets.theme.accent_wash, 8);
    const auto pane = widgets.pane("welcome", {"region", bar.explored_lesson ? "Exploring" : "Welcome"}, box,
                                   {padding, gap}, unscrolled);
    if (bar.explored_lesson) {
        draw_way_back(context, *bar.explored_lesson);
    } else if (draw_ways_in(context, bar)) {
        first_example_.reset();
        bar.focuses_lessons = true;
    }
    height_ = Widgets::height_used();
}

}  // namespace tickscope
