// How many game frames a particle spends in each state (docs/engine/particles.md, sections 4 and 5;
// other-engines.md, section 1).
// The game speed never enters, not even with Normalized=yes.
#pragma once

#include "kinds/particle/particle_type.h"
#include "timing/halt.h"

namespace tickscope {

struct ParticleInterval {
    int whole = 0;  // Before it is squeezed into a signed byte.
    int stored = 0;
};

// `target` is the offset from the particle's origin.
ParticleInterval particle_interval(const Calc& calc, const ParticleType& type, const Profile& engine, Coord target);

// Whether, along an axis, `whole` never comes back to a value that it has left as the target moves away.
bool interval_never_turns_back(const ParticleType& type, const Profile& engine);

// What the step test divides by: an odd object id adds 1. Halts if that is 0.
OrHalt<int> step_period(const Calc& calc, int interval, int object_id);

// Whether the particle makes the step test, which it does on its first frame or never.
bool makes_step_test(const ParticleType& type);

}  // namespace tickscope
