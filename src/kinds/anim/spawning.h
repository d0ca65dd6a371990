// Leaving other objects behind, within the limit on how many Tickscope runs.
#pragma once

#include "base/random.h"
#include "kinds/anim/anim_type.h"
#include "sim/turn.h"
#include "timing/halt.h"

namespace tickscope {

// Asks for `count` alike, with consecutive object ids. It asks for none if the scenario does not run offspring.
OrHalt<void> add_births(const Calc& calc, const Turn& turn, Birth birth, std::int64_t count);

// The Spawns of a bouncer or a voxel meteor whose flight is over (docs/engine/animations.md, section 8).
OrHalt<void> make_spawns(const Calc& calc, const Turn& turn, const ThrownType& type, Coord at, Random& random);

}  // namespace tickscope
