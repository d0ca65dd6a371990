// Every art frame of one of the subject's files, labelled with its use, with the one on screen marked.
#pragma once

#include "sim/frame_roles.h"
#include "ui/panel_context.h"

namespace tickscope {

class FrameStrip {
public:
    static constexpr float height = 104;

    void draw(PanelContext& context, ImRect box);

private:
    // By wheel and drag, and to keep the frame on screen in view.
    void scroll(const FileRoles& file, const std::set<ArtFrame>& shown, float width);
    void draw_cells(PanelContext& context, const FileRoles& file, const std::set<ArtFrame>& shown, const ImRect& box);

    Memo<Revision, std::vector<FileRoles>> files_;
    std::string chosen_file_;  // Empty follows playback.
    Watch<> subject_;
    Watch<std::pair<const ShapeFile*, ArtFrame>> followed_;
};

}  // namespace tickscope
