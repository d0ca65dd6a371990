// One step of a lesson: its text, the question, and as much of the working as has been earned or revealed.
#pragma once

#include "page_state/lesson_progress.h"
#include "ui/panel_context.h"

namespace tickscope {

struct LessonRequests {
    std::vector<LessonCommand> commands;
    bool leave = false;
    bool finish = false;
    bool edit_copy = false;
    bool explore = false;  // The step's scenario is wanted in the workbench.
};

// What the panels of a lesson are handed in a redraw. The state in `panel` is the lesson's own.
struct LessonContext {
    PanelContext& panel;
    const LessonProgress& progress;
    LessonRequests& requests;
    bool is_preview = false;    // Of the lesson maker's draft.
    bool focuses_next = false;  // The question has just been answered, and its controls are gone.

    void send(LessonCommand command) { requests.commands.push_back(std::move(command)); }
};

// Gives the keyboard to that element of the mirror, once this redraw is on the page.
enum class Focus { Always, IfLost };
void request_focus(PanelContext& context, ImGuiID id, Focus when = Focus::Always);

class LessonPanel {
public:
    void draw(LessonContext& lesson_context, const ImRect& box);

private:
    void follow_progress(LessonContext& lesson_context);
    void draw_question(LessonContext& lesson_context);
    void draw_working(LessonContext& lesson_context);
    void draw_answer_box(LessonContext& lesson_context, std::string_view name, Unit unit);

    std::string draft_;
    std::optional<Focus> heading_focus_;
    bool focuses_box_ = false, has_submitted_ = false;
    Watch<bool> presenting_;
    Watch<std::size_t> step_;
    Watch<std::tuple<std::size_t, std::size_t, Attempt::Phase, bool>> place_;
    int redraws_to_follow_ = 0;  // What has just appeared is scrolled into view, once it has been measured.
};

}  // namespace tickscope
