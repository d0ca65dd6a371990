// The subject's calculations, and below them the answer to "why this picture, on this frame?".
#pragma once

#include "ui/desk.h"

namespace tickscope {

class CalculationPanel {
public:
    void draw(Desk& desk, const ImRect& box);
    // The mirror holds the calculation as text even while another tab is showing.
    void describe_only(Desk& desk);
    // For little room, within the caller's pane: one calculation, under a menu of them all.
    // Gives the id of another when it is picked.
    static std::optional<std::string> draw_one(Desk& desk, std::string_view id);

    // Stands among the calculations' ids for "why this picture, on this frame?".
    static constexpr std::string_view moment_id = "moment";

private:
    void describe(Desk& desk, const ImRect& box);

    float moment_height_ = 300;
    int subject_seen_ = -1;
    Memo<int, std::string> text_;
};

}  // namespace tickscope
