// Moving a structure's attachments on the stage, by dragging or with the arrow keys, which writes their offsets.
#pragma once

#include "ui/panels/camera.h"

namespace tickscope {

struct MovablePart;  // kinds/building/structure_sprites.h

class AttachmentHandles {
public:
    // True if one is being moved.
    bool draw(PanelContext& context, const Camera& camera, const ImRect& box);

private:
    bool draw_handle(PanelContext& context, const Camera& camera, const ImRect& box, const MovablePart& part);

    std::string_view chosen_;  // The slot that was last held or nudged.
    bool is_held_ = false;
    bool takes_focus_ = false;
    Pixel held_from_;  // Its offsets as the drag began.
    int presses_ = 0;
};

}  // namespace tickscope
