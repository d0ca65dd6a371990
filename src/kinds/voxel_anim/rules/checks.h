// The tables of rules about voxel debris, by topic.
#pragma once

#include "kinds/voxel_anim/voxel_anim_type.h"
#include "lint/check.h"

namespace tickscope {

TypeChecks<VoxelAnimType> debris_checks();

}  // namespace tickscope
