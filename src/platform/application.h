// Ties the studio, the page and the browser together. It redraws only while something is moving, and just
// after an input.
#pragma once

#include "platform/dropped_files.h"
#include "platform/lesson_link.h"
#include "platform/player_link.h"
#include "platform/screen.h"
#include "platform/source_link.h"
#include "platform/work_link.h"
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
    void suspend(bool suspended);
    void catch_up(double now);
    void follow_what_is_shown();
    void draw_page(Desk& desk);
    void redraw();
    void wake();
    bool has_input() const;
    Tick frame_shown() const;

    std::unique_ptr<Screen> screen_;
    DroppedFiles files_;
    Studio studio_;
    Widgets widgets_;
    Page page_;
    SourceLink source_;
    WorkLink work_;
    LessonLink lesson_{studio_};
    std::optional<PlayerLink> player_;  // In player.html, where it takes the place of the page.
    std::deque<std::string> shortcuts_;
    // Of the studio that is shown, as a lesson's revision and the studio's own.
    std::pair<int, int> art_seen_, subject_seen_;
    int art_revision_ = 0;
    bool reduced_motion_ = false;
    bool suspended_ = false;
    bool slices_arrived_ = false;
    bool follows_wall_clock_ = false;
    int mod_seen_ = -1;
    double mod_changed_at_ = 0;
    double last_tick_ = 0;
    std::optional<double> tooltip_due_at_;
    int redraws_owed_ = 0;
};

}  // namespace tickscope
