// "Which frames really play?": tracks over game frames and seconds, to scrub, measure and put events on.
#pragma once

#include "ui/desk.h"
#include "workbench/timeline.h"
#include "workbench/wall_clock.h"

namespace tickscope {

class TimelinePanel {
public:
    void draw(Desk& desk, bool with_tools = true);
    // For the shortcuts, which work whichever view is showing.
    void jump_to_mark(Desk& desk, int direction);

private:
    const Timeline& timeline(const Studio& studio, bool in_full = false);
    void follow_playback(const Studio& studio, const Timeline& whole);
    void draw_tools(Desk& desk, const WallClock& clock);
    void draw_pan_bar(Desk& desk, const Timeline& whole, const ImRect& box);
    void steer(Desk& desk, const Touch& touch);
    void delete_event(Desk& desk, std::size_t index);
    void zoom(double factor, double around);

    // In timeline_tracks.cpp.
    void draw_ruler(const Theme& theme, const WallClock& clock, const ImRect& box) const;
    void steer_event(Desk& desk, const Touch& touch, std::size_t index, const Event& event);
    void draw_events(Desk& desk, const ImRect& lane);
    void draw_track(Desk& desk, const Track& track, const ImRect& lane) const;
    void draw_marks(Desk& desk, const Track& track, const ImRect& lane) const;

    float x_of(double frame) const { return left_ + static_cast<float>((frame - from_) / frames_shown_) * width_; }
    float x_of(Tick frame) const { return x_of(static_cast<double>(frame)); }
    double exact_frame_at(float x) const { return from_ + frames_shown_ * (x - left_) / width_; }
    Tick frame_at(float x) const { return std::max<Tick>(static_cast<Tick>(exact_frame_at(x)), 0); }

    Memo<std::pair<int, Tick>, Timeline> timeline_;
    Memo<std::tuple<int, Tick, Tick, Tick>, Timeline> stretch_;
    double from_ = 0, frames_shown_ = 300;
    float left_ = 0, width_ = 1;
    bool zoomed_by_user_ = false;
    bool measuring_ = false;
    std::optional<std::pair<Tick, Tick>> measured_;
    std::optional<std::size_t> chosen_event_;
    std::optional<Tick> dragged_to_;
    int subject_seen_ = -1;
    Tick frame_seen_ = -1;
};

// `change` gets the events in the order in which the timeline numbers them.
void change_events(Desk& desk, std::function<void(std::vector<Event>&)> change);

}  // namespace tickscope
