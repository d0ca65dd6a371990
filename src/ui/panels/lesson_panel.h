// One step of a lesson: its text, the question, and as much of the working as has been earned or revealed.
#pragma once

#include "studio/classroom.h"
#include "ui/desk.h"

namespace tickscope {

using ClassroomCommand = std::function<void(Classroom&)>;

struct LessonWishes {
    std::vector<ClassroomCommand> commands;
    bool leave = false;
    bool explore = false;  // The step's scenario is wanted in the workbench.
};

// A desk in a classroom. Its studio is the classroom's own.
struct Lectern {
    Desk& desk;
    const Classroom& room;
    LessonWishes& wishes;

    void send(ClassroomCommand command) { wishes.commands.push_back(std::move(command)); }
};

class LessonPanel {
public:
    void draw(Lectern& lectern, const ImRect& box);

private:
    void draw_question(Lectern& lectern);
    void draw_working(Lectern& lectern);
    void draw_answer_box(Lectern& lectern, std::string_view name, Unit unit);

    std::string draft_;
    std::optional<std::tuple<std::size_t, std::size_t, Attempt::Phase, bool>> place_seen_;
    int redraws_to_follow_ = 0;  // What has just appeared is scrolled into view, once it has been measured.
};

}  // namespace tickscope
