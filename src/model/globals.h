// The settings of the rules' global sections that bear on animation.
#pragma once

#include "model/keys/setting.h"

namespace tickscope {

struct Globals {
    Setting<double> buildup_time, condition_yellow;
    Setting<int> gravity, wind_direction;
    Setting<Link> wall_tower;

    Setting<double> veteran_rof, veteran_combat, idle_frequency;
    Setting<Link> webbed_infantry, infantry_explode, flaming_infantry;
    Setting<Links> dead_bodies, splashes;
};

// One entry of [Colors].
struct HouseColour {
    std::string name;
    int hue = 0, saturation = 0, value = 0;
};

}  // namespace tickscope
