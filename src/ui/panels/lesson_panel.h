// One step of a lesson: its text, the question, and as much of the working as has been earned or revealed.
#pragma once

#include "page_state/lesson_progress.h"
#include "ui/panel_context.h"

namespace tickscope {

struct LessonRequests {
    std::vector<LessonCommand> commands;
    bool leave = false;
    bool explore = false;  // The step's scenario is wanted in the workbench.
};

// What the panels of a lesson are handed in a redraw. The state in `panel` is the lesson's own.
struct LessonContext {
    PanelContext& panel;
    const LessonProgress& progress;
    LessonRequests& requests;

    void send(LessonCommand command) { requests.commands.push_back(std::move(command)); }
};

class LessonPanel {
public:
    void draw(LessonContext& lesson_context, const ImRect& box);

private:
    void draw_question(LessonContext& lesson_context);
    void draw_working(LessonContext& lesson_context);
    void draw_answer_box(LessonContext& lesson_context, std::string_view name, Unit unit);

    std::string draft_;
    Watch<std::size_t> step_;
    Watch<std::tuple<std::size_t, std::size_t, Attempt::Phase, bool>> place_;
    int redraws_to_follow_ = 0;  // What has just appeared is scrolled into view, once it has been measured.
};

}  // namespace tickscope
