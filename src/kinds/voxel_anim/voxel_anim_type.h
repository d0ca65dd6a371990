// A VoxelAnimType: a piece of 3D debris, with no stages and no delay (docs/engine/animations.md, section 8).
#pragma once

#include "kinds/anim/anim_type.h"

namespace tickscope {

struct VoxelAnimType : ThrownType {
    static constexpr TypeKind kind = TypeKind::VoxelAnim;

    Setting<double> max_z_velocity, min_spin, max_spin;
    Setting<int> duration;
};

const KeyTable<VoxelAnimType>& voxel_anim_keys();

}  // namespace tickscope
