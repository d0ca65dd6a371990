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

}  // namespace tickscope
