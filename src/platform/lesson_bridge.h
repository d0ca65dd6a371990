// Holds the open lesson, if there is one, and keeps the browser (web/src/lessons.ts) in step with it.
#pragma once

#include "ui/lesson_page.h"

namespace tickscope {

class LessonBridge {
public:
    // The state that the lesson lies in front of.
    LessonBridge(PageState& main_state, TopBarState& bar) : main_state_(main_state), bar_(bar) {}

    // Not while it waits for the learner to come back from the workbench.
    bool is_open() const { return progress_ && !bar_.explored_lesson; }
    bool presenting() const { return is_open() && progress_->presenting(); }
    // The lesson's state, or else the main one.
    PageState& shown() const { return is_open() ? progress_->state() : main_state_; }

    // Something is about to be opened in the main state. A lesson opens here. Anything else that opens ends the
    // lesson, and whatever is refused leaves it as it was.
    void expect_files() { mod_before_files_ = main_state_.project().mod_revision(); }
    // True if that has now happened.
    bool follow_main_state();
    void send_worksheet() const;
    // True if the message was about a lesson.
    bool receive(const Json& message, const std::string& bytes);

    void draw(PanelContext& context, TopBarState& bar);
    // Carries out what was asked for in `draw`, once that has been rendered. True if there was anything.
    bool finish_redraw();

private:
    void open(LessonFile file);
    void replace_lesson(std::unique_ptr<LessonProgress> progress);
    Result<Json> answer_maker(const Json& message, const std::string& bytes);
    void set_aside();
    void finish();
    void send_progress() const;
    void send_what_is_shown();

    PageState& main_state_;
    TopBarState& bar_;
    bool is_preview_ = false;
    std::unique_ptr<LessonProgress> progress_;
    std::unique_ptr<LessonPage> page_;
    LessonRequests requests_;
    std::optional<Revision> mod_before_files_;
    Watch<bool> presenting_sent_{false}, open_sent_{false};
};

}  // namespace tickscope
