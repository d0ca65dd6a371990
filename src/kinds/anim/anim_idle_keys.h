// The keys of an animation that its other keys leave with nothing to do (docs/engine/animations.md, sections 5, 7 and
// 8).
#pragma once

#include "kinds/anim/anim_type.h"
#include "lint/idle_keys.h"

namespace tickscope {

IdleKeys idle_keys_of(const AnimType& type, const Profile& engine);

// For a bouncer, or a voxel meteor.
void add_idle_spawn_keys(IdleKeys& idle, const ThrownType& type);

}  // namespace tickscope
