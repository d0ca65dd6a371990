// A particle that an animation puts into the scenario's shared gas system (docs/engine/other-engines.md, section 2).
// That system is taken to behave like Gas. Its particles do not affect each other, so each plays by itself.
#pragma once

#include "base/random.h"
#include "sim/actor.h"

namespace tickscope {

OrHalt<AnyActor> release_particle(const Turn& turn, const Birth& birth, Random random);

}  // namespace tickscope
