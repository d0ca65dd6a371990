// A VoxelAnimType: a piece of 3D debris, with no stages and no delay (docs/engine/animations.md, section 8).
#pragma once

#include "model/types/anim_type.h"

namespace tickscope {

struct VoxelAnimType : ThrownType {
    Setting<double> max_z_velocity, min_spin, max_spin;
    Setting<int> duration;
};

}  // namespace tickscope
