// The subject's calculations, and below them the answer to "why this picture, on this frame?".
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

class CalculationPanel {
public:
    void draw(PanelContext& context, const ImRect& box);
    // The mirror holds the calculation as text even while another tab is showing.
    void describe_only(PanelContext& context);
    // Scrolls to "why this picture, on this frame?" when it is next drawn.
    void reveal_moment() { reveals_moment_ = true; }
    // For little room, within the caller's pane: one calculation, under a menu of them all.
    // Gives the id of another when it is picked.
    static std::optional<std::string> draw_one(PanelContext& context, std::string_view id);

    // Stands among the calculations' ids for "why this picture, on this frame?".
    static constexpr std::string_view moment_id = "moment";

private:
    void describe(PanelContext& context, const ImRect& box);

    float moment_height_ = 300;
    bool reveals_moment_ = false;
    bool shows_asides_ = false;
    Watch<> subject_;
    Memo<std::pair<Revision, bool>, std::string> text_;
};

}  // namespace tickscope
