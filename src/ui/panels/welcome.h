// The line above the workbench: what Tickscope is and three ways in, or the way back to a lesson.
#pragma once

#include "ui/panels/top_bar.h"

namespace tickscope {

class Welcome {
public:
    // Takes its room from the top of `body`, so that it covers nothing.
    void draw(PanelContext& context, TopBarState& bar, ImRect& body);

private:
    // The workspace that the page began with, while that is the untouched example.
    std::optional<Revision> first_example_;
    bool has_begun_ = false;
    float height_ = control_height + 2 * gap;  // As measured in the last redraw.
};

}  // namespace tickscope
