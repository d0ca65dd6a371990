// "Where does my flame stop hurting?": the interval and the flame's reach over distance. Dragging moves the target.
#pragma once

#include "ui/desk.h"
#include "workbench/distance.h"

namespace tickscope {

class DistancePanel {
public:
    void draw(Desk& desk);

private:
    // The plot does not depend on the target, which changes all through a drag.
    Memo<std::tuple<int, int, std::optional<std::uint64_t>, std::optional<Leptons>>, std::optional<DistancePlot>> plot_;
    std::optional<Leptons> farthest_;
    int subject_seen_ = -1;
};

}  // namespace tickscope
