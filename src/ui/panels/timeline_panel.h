// "Which frames really play?": tracks over game frames and seconds, to scrub, measure and put events on.
#pragma once

#include <tuple>

#include "analysis/timeline.h"
#include "play/wall_clock.h"
#include "ui/panel_context.h"

namespace tickscope {

class TimelinePanel {
public:
    void draw(PanelContext& context, bool with_tools = true);
    // For the shortcuts, which work whichever view is showing.
    void jump_to_mark(PanelContext& context, int direction);

private:
    const Timeline& timeline(const PageState& state, bool in_full = false);
    void follow_playback(const PageState& state, const Timeline& whole);
    void draw_tools(PanelContext& context, const WallClock& clock);
    void draw_pan_bar(PanelContext& context, const Timeline& whole, const ImRect& box);
    void handle_input(PanelContext& context, const Touch& touch);
    std::optional<std::size_t> chosen_index(std::span<const Event> events) const;
    void delete_event(PanelContext& context, std::size_t index);
    void zoom(double factor, double around);

    // In timeline_tracks.cpp.
    void draw_ruler(const Theme& theme, const WallClock& clock, const ImRect& box) const;
    void handle_event_input(PanelContext& context, const Touch& touch, std::size_t index, bool chosen);
    void move_event(PanelContext& context, std::size_t index, Tick frame);
    void draw_events(PanelContext& context, const ImRect& lane);
    void draw_track(PanelContext& context, const Track& track, const ImRect& lane) const;
    void draw_marks(PanelContext& context, const Track& track, const ImRect& lane) const;

    float x_of(double frame) const { return left_ + static_cast<float>((frame - from_) / frames_shown_) * width_; }
    float x_of(Tick frame) const { return x_of(static_cast<double>(frame)); }
    double exact_frame_at(float x) const { return from_ + frames_shown_ * (x - left_) / width_; }
    Tick frame_at(float x) const { return std::max<Tick>(static_cast<Tick>(exact_frame_at(x)), 0); }

    Memo<std::pair<Revision, Tick>, Timeline> timeline_;
    Memo<std::tuple<Revision, Tick, Tick, Tick>, Timeline> stretch_;
    double from_ = 0, frames_shown_ = 300;
    float left_ = 0, width_ = 1;
    bool zoomed_by_user_ = false;
    bool measuring_ = false;
    std::optional<std::pair<Tick, Tick>> measured_;
    // By value, because its place in the list changes when it passes another, and with every insertion or undo.
    std::optional<Event> chosen_event_;
    struct Drag {
        std::size_t index;
        Tick to;
    };
    std::optional<Drag> drag_;
    // The mirror knows an event by its place, and gives the focus only to a new element. So the flags are made anew,
    // in another edition, whenever the focus must go to the chosen one.
    int flags_edition_ = 0;
    bool hands_over_focus_ = false;
    Watch<> subject_;
    Watch<Tick> frame_;
};

}  // namespace tickscope
