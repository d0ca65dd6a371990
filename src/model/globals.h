// The settings of the rules' global sections that bear on animation.
#pragma once

#include "model/keys/setting.h"

namespace tickscope {

struct Globals {
    Setting<double> buildup_time, condition_yellow;
    Setting<int> gravity, wind_direction;
    Setting<Link> wall_tower;
};

// One entry of [Colors].
struct HouseColour {
    std::string name;
    int hue = 0, saturation = 0, value = 0;
};

}  // namespace tickscope
