// Every art frame of one of the subject's files, labelled with its use, with the one on screen marked.
#pragma once

#include "ui/desk.h"
#include "workbench/frame_roles.h"

namespace tickscope {

class FrameStrip {
public:
    static constexpr float height = 104;

    void draw(Desk& desk, ImRect box);

private:
    // By wheel and drag, and to keep the frame on screen in view.
    void scroll(const FileRoles& file, const std::set<ArtFrame>& shown, float width);
    void draw_cells(Desk& desk, const FileRoles& file, const std::set<ArtFrame>& shown, const ImRect& box);

    Memo<int, std::vector<FileRoles>> files_;
    std::string chosen_file_;  // Empty follows playback.
    int subject_seen_ = -1;
    std::pair<const ShapeFile*, ArtFrame> followed_{};
};

}  // namespace tickscope
