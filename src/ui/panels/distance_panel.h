// "Where does my flame stop hurting?": the interval and the flame's reach over distance. Dragging moves the target.
#pragma once

#include <tuple>

#include "analysis/distance.h"
#include "ui/panel_context.h"

namespace tickscope {

class DistancePanel {
public:
    void draw(PanelContext& context);

private:
    // The plot does not depend on the target, which changes all through a drag.
    Memo<std::tuple<Revision, Revision, std::optional<std::uint64_t>, std::optional<Leptons>>,
         std::optional<DistancePlot>>
        plot_;
    std::optional<Leptons> farthest_;
    Watch<> subject_;
    Memo<Revision, DistanceStep> at_target_;
};

}  // namespace tickscope
