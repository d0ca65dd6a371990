#include "ui/panels/lesson_bar.h"

#include "analysis/slim_scenario.h"
#include "lesson/worksheet_html.h"
#include "scenario/link.h"

namespace tickscope {
namespace {

void draw_hand_out_items(LessonContext& lesson_context) {
    PanelContext& context = lesson_context.panel;
    const Lesson& lesson = lesson_context.progress.lesson();
    if (context.widgets.item("Print the worksheet and answer key")) context.request({"print"});
    if (context.widgets.item("Save the worksheet", {}, "HTML"))
        context.request({"download", excerpt(lesson.title) + ".html", worksheet_html(lesson)});
    if (context.widgets.item("Copy a link to the lesson"))
        context.request({"copy-lesson-link", link_holding(lesson_context.progress.source(), "")});
    if (context.widgets.item("Save the lesson file", {}, "JSON"))
        context.request({"download", excerpt(lesson.title) + ".json", lesson_context.progress.source()});
    if (!lesson_context.is_preview && context.widgets.item("Change a copy in the lesson maker"))
        lesson_context.requests.edit_copy = true;
}

void draw_contents_items(LessonContext& lesson_context) {
    Widgets& widgets = lesson_context.panel.widgets;
    const LessonProgress& progress = lesson_context.progress;
    for (std::size_t index = 0; index < progress.lesson().steps.size(); ++index) {
        const Attempt* attempt = progress.attempt_at(index);
        const std::string_view remark = !attempt || !attempt->prediction() ? ""
                                        : attempt->is_right()              ? "right"
                                                                           : "missed";
        if (widgets.item(text_of("{}. {}", index + 1, progress.lesson().steps[index].title),
                         index == progress.step_index(), remark))
            lesson_context.send(GoToStep{index});
    }
    widgets.space(gap);
    widgets.rule();
    if (widgets.item("Start again, with the answers hidden")) lesson_context.send(RestartLesson{});
}

}  // namespace

Button lessons_button(bool compact) {
    return {.icon = icon::lessons, .label = compact ? "" : "Lessons", .name = "Lessons"};
}

void draw_lessons_menu(PanelContext& context, const TopBarState& state, const Button& opener) {
    Widgets& widgets = context.widgets;
    const auto menu = widgets.menu("lessons", opener, 380);
    if (!menu) return;
    for (int index = 0; const ListedLesson& lesson : state.lessons) {
        if (widgets.item(lesson.title, {}, index == 0 ? "start here" : ""))
            context.request({.type = "open-lesson", .number = index});
        widgets.tooltip(lesson.about);
        ++index;
    }
    widgets.space(gap);
    widgets.rule();
    if (widgets.item("Make a lesson…")) context.request({"make-lesson"});
    if (widgets.item("Your own lesson file…", {}, "JSON")) context.request({"pick-files"});
    widgets.space(gap);
    const auto indent = indented(8);
    widgets.text("Each takes about five minutes, and needs no knowledge of the game.", Font::Small,
                 widgets.theme.faint);
}

void draw_lesson_bar(LessonContext& lesson_context, TopBarState& state) {
    Widgets& widgets = lesson_context.panel.widgets;
    const bool presenting = lesson_context.progress.presenting();
    const float width = room();
    const bool labelled = width > 760;
    const Button present{.icon = icon::fit,
                         .label = labelled ? "Present" : "",
                         .name = "Present",
                         .hint = "Large type, and one thing at a time by arrow keys or a clicker (P)",
                         .on = presenting};
    const Button hand_out{.icon = icon::download, .label = labelled ? "Hand out" : "", .name = "Hand out"};
    const bool is_preview = lesson_context.is_preview;
    Button leave{.icon = icon::close, .label = "Leave", .name = "Leave the lesson"};
    if (is_preview) leave.label = leave.name = "Close the preview";
    if (!labelled) leave.label = {};
    const float tools = Widgets::width_of(present) + Widgets::width_of(hand_out) + Widgets::width_of(leave) +
                        Widgets::width_of({}) + 3 * gap;

    const auto row = widgets.row();
    draw_logo(widgets, width > 1000);
    draw_lessons_menu(lesson_context.panel, state, lessons_button(!labelled));
    // The lesson maker works beside the workbench.
    if (std::ranges::contains(lesson_context.panel.requests, "make-lesson", &BrowserRequest::type))
        lesson_context.requests.leave = true;
    const float spare = ImGui::GetCursorScreenPos().x + width - ImGui::GetItemRectMax().x - tools - 2 * gap;
    const std::string& title = lesson_context.progress.lesson().title;
    ImRect box = widgets
                     .touch("title", {.role = "heading", .name = title, .disabled = true},
                            {std::max(std::floor(spare), 1.0F), control_height})
                     .box;
    box.Min.x += gap;
    draw_text_in(box, {0, 0.5F}, title, Font::Bold, widgets.theme.dim);

    const std::string& key = lesson_context.panel.shortcut;
    if (widgets.button("present", present) || key == "p" || (presenting && key == "Escape"))
        lesson_context.send(SetPresenting{!presenting});
    if (const auto menu = widgets.menu("hand out", hand_out, 300)) draw_hand_out_items(lesson_context);
    draw_theme_button(widgets, state);
    if (widgets.button("leave", leave)) lesson_context.requests.leave = true;
}

void draw_lesson_footer(LessonContext& lesson_context) {
    Widgets& widgets = lesson_context.panel.widgets;
    const LessonProgress& progress = lesson_context.progress;
    const std::string& key = lesson_context.panel.shortcut;
    const std::size_t index = progress.step_index();
    const bool presenting = progress.presenting();
    const bool is_last = index + 1 == progress.lesson().steps.size();

    const auto row = widgets.row();
    const bool can_go_back = index > 0 || (presenting && progress.shows_question());
    if (widgets.button("previous", {.icon = icon::left, .label = "Previous", .disabled = !can_go_back}) ||
        key == "PageUp" || (presenting && (key == "ArrowLeft" || key == "ArrowUp"))) {
        presenting ? lesson_context.send(PresentPrevious{}) : lesson_context.send(GoToStep{index - 1});
    }
    const std::string place = text_of("{} of {}", index + 1, progress.lesson().steps.size());
    if (const auto menu =
            widgets.menu("contents", {.label = place, .name = "Contents: " + place, .look = Look::Quiet}, 340))
        draw_contents_items(lesson_context);

    const bool reveals = presenting && progress.hides_answer();
    const Button next{.label = reveals                   ? "Reveal"
                               : is_last                 ? "Finish"
                               : progress.hides_answer() ? "Skip"
                                                         : "Next",
                      .look = progress.hides_answer() && !presenting ? Look::Raised : Look::Primary,
                      .width = 84};
    widgets.push_right(next.width);
    const bool pressed = widgets.button("next", next);
    if (lesson_context.focuses_next) request_focus(lesson_context.panel, ImGui::GetItemID());
    // A clicker pressed once too often should not end the lesson.
    if (pressed && is_last && !reveals) lesson_context.requests.finish = true;
    if (pressed || key == "PageDown" || (presenting && (key == "ArrowRight" || key == "ArrowDown")))
        presenting ? lesson_context.send(PresentNext{}) : lesson_context.send(GoToStep{index + 1});
}

}  // namespace tickscope
