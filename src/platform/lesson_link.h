// Holds the open lesson, if there is one, and keeps the browser (web/src/lessons.ts) in step with it.
#pragma once

#include "ui/lesson_page.h"

namespace tickscope {

class LessonLink {
public:
    // The studio that the lesson lies in front of.
    explicit LessonLink(Studio& workbench) : workbench_(workbench) {}

    bool is_open() const { return room_ != nullptr; }
    bool presenting() const { return room_ && room_->presenting(); }
    // The lesson's studio, or else the workbench.
    Studio& shown() const { return room_ ? room_->studio() : workbench_; }
    // Changes whenever `shown` is another studio.
    int revision() const { return revision_; }

    // Something is about to be brought to the workbench. A lesson opens here. Anything else that opens ends the
    // lesson, and whatever is refused leaves it as it was.
    void expect_files() { mod_before_files_ = workbench_.revisions().mod; }
    // True if that has now happened.
    bool follow_workbench();
    void send_worksheet() const;

    void draw(Desk& desk, TopBarState& bar);
    // Carries out what was asked for in `draw`, once that has been rendered. True if there was anything.
    bool finish_redraw();

private:
    void open(LessonFile file);
    void replace_room(std::unique_ptr<Classroom> room);
    void send_presenting();

    Studio& workbench_;
    std::unique_ptr<Classroom> room_;
    std::unique_ptr<LessonPage> page_;
    LessonWishes wishes_;
    std::optional<int> mod_before_files_;
    bool presenting_sent_ = false;
    int revision_ = 0;
};

}  // namespace tickscope
