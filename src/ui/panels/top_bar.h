// The menus, and the game speed with its number, name and frame rate.
#pragma once

#include "ui/desk.h"

namespace tickscope {

struct RecentWork {
    std::string title, when;
};

struct TopBarState {
    std::vector<RecentWork> recent_work;
    bool dark = true;
    bool source_open = false;
    bool help_open = false;
};

void draw_top_bar(Desk& desk, TopBarState& state);

// The parts that the compact player shows too.
void draw_logo(Widgets& widgets, bool with_name);
void draw_speed_choice(Desk& desk, bool compact);
void draw_frame_rate(Desk& desk);

}  // namespace tickscope
