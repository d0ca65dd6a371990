// The subject on its isometric ground, with zoom, pan and a target to drag.
#pragma once

#include "ui/panels/camera.h"

namespace tickscope {

class Stage {
public:
    void draw(Desk& desk, const ImRect& box);

private:
    void follow_subject(const Desk& desk, const ImRect& box);
    void steer(Desk& desk, const Touch& touch);
    void zoom_by(int steps, const ImRect& box, ImVec2 around);
    void draw_target(Desk& desk, const ImRect& box);
    void draw_zoom_buttons(Desk& desk, const ImRect& box);

    Camera camera_;
    bool moved_by_user_ = false;
    int subject_seen_ = -1;
    float wheel_ = 0;
};

}  // namespace tickscope
