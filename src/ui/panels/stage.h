// The subject on its isometric ground, with zoom, pan, and a target and attachments to drag.
#pragma once

#include "ui/panels/attachment_handles.h"
#include "ui/panels/camera.h"

namespace tickscope {

class Stage {
public:
    void draw(PanelContext& context, const ImRect& box);

private:
    void follow_subject(const PanelContext& context, const ImRect& box);
    void handle_input(PanelContext& context, const Touch& touch);
    void zoom_by(int steps, const ImRect& box, ImVec2 around);
    void draw_target(PanelContext& context, const ImRect& box);
    void draw_zoom_buttons(PanelContext& context, const ImRect& box);

    Camera camera_;
    AttachmentHandles handles_;
    bool moved_by_user_ = false;
    Watch<> subject_;
    float wheel_ = 0;
};

}  // namespace tickscope
