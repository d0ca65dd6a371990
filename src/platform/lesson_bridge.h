// Holds the open lesson, if there is one, and keeps the browser (web/src/lessons.ts) in step with it.
#pragma once

#include "ui/lesson_page.h"

namespace tickscope {

class LessonBridge {
public:
    // The state that the lesson lies in front of.
    explicit LessonBridge(PageState& main_state) : main_state_(main_state) {}

    bool is_open() const { return progress_ != nullptr; }
    bool presenting() const { return progress_ && progress_->presenting(); }
    // The lesson's state, or else the main one.
    PageState& shown() const { return progress_ ? progress_->state() : main_state_; }

    // Something is about to be opened in the main state. A lesson opens here. Anything else that opens ends the
    // lesson, and whatever is refused leaves it as it was.
    void expect_files() { mod_before_files_ = main_state_.project().mod_revision(); }
    // True if that has now happened.
    bool follow_main_state();
    void send_worksheet() const;

    void draw(PanelContext& context, TopBarState& bar);
    // Carries out what was asked for in `draw`, once that has been rendered. True if there was anything.
    bool finish_redraw();

private:
    void open(LessonFile file);
    void replace_lesson(std::unique_ptr<LessonProgress> progress);
    void send_presenting();

    PageState& main_state_;
    std::unique_ptr<LessonProgress> progress_;
    std::unique_ptr<LessonPage> page_;
    LessonRequests requests_;
    std::optional<Revision> mod_before_files_;
    Watch<bool> presenting_sent_{false};
};

}  // namespace tickscope
