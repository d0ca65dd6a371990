// Several simulations in a grid, on one wall clock. When all have ended, they start again together.
#pragma once

#include "play/wall_clock.h"
#include "ui/panel_context.h"

namespace tickscope {

class SideBySide {
public:
    void add(const Simulation& simulation, const Mode& mode, std::string title, bool highlighted = false);
    // With `differs_from`, each says when it has passed that game frame.
    void draw(PanelContext& context, const ImRect& box, int columns, std::optional<Tick> differs_from = std::nullopt);

private:
    struct Run {
        Playback playback;
        WallClock clock;
        std::string title;
        bool highlighted;
    };

    std::vector<Run> runs_;
    std::optional<double> period_;
};

}  // namespace tickscope
