// Ties the page's state, the page and the browser together. It redraws only while something is moving, and just
// after an input.
#pragma once

#include "platform/dropped_files.h"
#include "platform/embed_bridge.h"
#include "platform/folder_bridge.h"
#include "platform/lesson_bridge.h"
#include "platform/saved_work_bridge.h"
#include "platform/screen.h"
#include "platform/source_bridge.h"
#include "ui/page.h"

namespace tickscope {

class Application {
public:
    explicit Application(std::unique_ptr<Screen> screen);

    // Once for each screen refresh.
    void tick();

private:
    void receive(const Json& message, std::string bytes);
    bool receive_opening(const std::string& type, const Json& message, const std::string& bytes);
    void show_browser_message(const Json& message);
    void suspend(bool suspended);
    void finish_typing();
    void continue_work(double now);
    void do_pending_work(double now);
    void pause_new_subject();
    void draw_page(PanelContext& context);
    void redraw();
    void request_redraws();
    bool has_input() const;
    Tick frame_shown() const;

    std::unique_ptr<Screen> screen_;
    DroppedFiles files_;
    PageState state_;
    Widgets widgets_;
    Page page_;
    SourceBridge source_;
    SavedWorkBridge work_;
    FolderBridge folder_;
    LessonBridge lesson_{state_, page_.bar};
    std::optional<EmbedBridge> embed_;  // In player.html, where it takes the place of the page.
    std::deque<std::string> shortcuts_;
    Watch<> subject_shown_, mod_;
    Watch<bool> new_art_shown_{false};
    bool reduced_motion_ = false;
    Watch<bool> suspended_{false};
    bool slices_arrived_ = false;
    bool follows_wall_clock_ = false;

    double changed_at_ = 0;  // The mod, or the text in the editor.
    double last_tick_ = 0;
    std::optional<double> tooltip_due_at_;
    int redraws_owed_ = 0;
};

}  // namespace tickscope
