#include "ui/panels/lesson_bar.h"

#include "lesson/handout.h"
#include "workbench/share.h"

namespace tickscope {
namespace {

void draw_hand_out_items(Lectern& lectern) {
    Desk& desk = lectern.desk;
    const Lesson& lesson = lectern.room.lesson();
    if (desk.widgets.item("Print the worksheet and answer key")) desk.ask({"print"});
    if (desk.widgets.item("Save the worksheet", {}, "HTML"))
        desk.ask({"download", excerpt(lesson.title) + ".html", worksheet_html(lesson)});
    if (desk.widgets.item("Copy a link to the lesson"))
        desk.ask({"copy-lesson-link", link_holding(lectern.room.source(), "")});
    if (desk.widgets.item("Save the lesson file", {}, "JSON, to adapt"))
        desk.ask({"download", excerpt(lesson.title) + ".json", lectern.room.source()});
}

void draw_contents_items(Lectern& lectern) {
    Widgets& widgets = lectern.desk.widgets;
    const Classroom& room = lectern.room;
    for (std::size_t index = 0; index < room.lesson().steps.size(); ++index) {
        const Attempt* attempt = room.attempt_at(index);
        const std::string_view remark = !attempt || !attempt->prediction() ? ""
                                        : attempt->is_right()              ? "right"
                                                                           : "missed";
        if (widgets.item(text_of("{}. {}", index + 1, room.lesson().steps[index].title), index == room.step_index(),
                         remark))
            lectern.send([index](Classroom& target) { target.go_to(index); });
    }
    widgets.space(gap);
    widgets.rule();
    if (widgets.item("Start again, with the answers hidden")) lectern.send(&Classroom::start_again);
}

}  // namespace

void draw_lessons_menu(Desk& desk, const TopBarState& state, bool compact) {
    Widgets& widgets = desk.widgets;
    const auto menu =
        widgets.menu("lessons", {.icon = icon::lessons, .label = compact ? "" : "Lessons", .name = "Lessons"}, 340);
    if (!menu) return;
    for (int index = 0; const ListedLesson& lesson : state.lessons) {
        if (widgets.item(lesson.title)) desk.ask({.type = "open-lesson", .number = index});
        widgets.tooltip(lesson.about);
        ++index;
    }
    widgets.space(gap);
    widgets.rule();
    if (widgets.item("Your own lesson file…", {}, "JSON")) desk.ask({"pick-files"});
    widgets.space(gap);
    const auto indent = indented(8);
    widgets.text("Each takes about five minutes, and needs no knowledge of the game.", Font::Small,
                 widgets.theme.faint);
}

void draw_lesson_bar(Lectern& lectern, TopBarState& state) {
    Widgets& widgets = lectern.desk.widgets;
    const bool presenting = lectern.room.presenting();
    const float width = room();
    const bool labelled = width > 760;
    const Button present{.icon = icon::fit,
                         .label = labelled ? "Present" : "",
                         .name = "Present",
                         .hint = "Large type, and one thing at a time by arrow keys or a clicker (P)",
                         .on = presenting};
    const Button hand_out{.icon = icon::download, .label = labelled ? "Hand out" : "", .name = "Hand out"};
    const Button leave{.icon = icon::close, .label = labelled ? "Leave" : "", .name = "Leave the lesson"};
    const float tools = Widgets::width_of(present) + Widgets::width_of(hand_out) + Widgets::width_of(leave) +
                        Widgets::width_of({}) + 3 * gap;

    const auto row = widgets.row();
    draw_logo(widgets, width > 1000);
    draw_lessons_menu(lectern.desk, state, !labelled);
    const float spare = ImGui::GetCursorScreenPos().x + width - ImGui::GetItemRectMax().x - tools - 2 * gap;
    const std::string& title = lectern.room.lesson().title;
    ImRect box = widgets
                     .touch("title", {.role = "heading", .name = title, .disabled = true},
                            {std::max(std::floor(spare), 1.0F), control_height})
                     .box;
    box.Min.x += gap;
    draw_text_in(box, {0, 0.5F}, title, Font::Bold, widgets.theme.dim);

    const std::string& key = lectern.desk.shortcut;
    if (widgets.button("present", present) || key == "p" || (presenting && key == "Escape"))
        lectern.send([presenting](Classroom& room) { room.set_presenting(!presenting); });
    if (const auto menu = widgets.menu("hand out", hand_out, 300)) draw_hand_out_items(lectern);
    draw_theme_button(widgets, state);
    if (widgets.button("leave", leave)) lectern.wishes.leave = true;
}

void draw_lesson_footer(Lectern& lectern) {
    Widgets& widgets = lectern.desk.widgets;
    const Classroom& room = lectern.room;
    const std::string& key = lectern.desk.shortcut;
    const std::size_t index = room.step_index();
    const bool presenting = room.presenting();
    const bool is_last = index + 1 == room.lesson().steps.size();

    const auto row = widgets.row();
    const bool can_go_back = index > 0 || (presenting && room.shows_question());
    if (widgets.button("previous", {.icon = icon::left, .label = "Previous", .disabled = !can_go_back}) ||
        key == "PageUp" || (presenting && (key == "ArrowLeft" || key == "ArrowUp"))) {
        lectern.send([=](Classroom& target) { presenting ? target.retreat() : target.go_to(index - 1); });
    }
    const std::string place = text_of("{} of {}", index + 1, room.lesson().steps.size());
    if (const auto menu =
            widgets.menu("contents", {.label = place, .name = "Contents: " + place, .look = Look::Quiet}, 340))
        draw_contents_items(lectern);

    const bool reveals = presenting && room.hides_answer();
    const Button next{.label = reveals               ? "Reveal"
                               : is_last             ? "Finish"
                               : room.hides_answer() ? "Skip"
                                                     : "Next",
                      .look = room.hides_answer() && !presenting ? Look::Raised : Look::Primary,
                      .width = 84};
    widgets.push_right(next.width);
    const bool pressed = widgets.button("next", next);
    // A clicker pressed once too often should not end the lesson.
    if (pressed && is_last && !reveals) lectern.wishes.leave = true;
    if (pressed || key == "PageDown" || (presenting && (key == "ArrowRight" || key == "ArrowDown")))
        lectern.send([=](Classroom& target) { presenting ? target.advance() : target.go_to(index + 1); });
}

}  // namespace tickscope
