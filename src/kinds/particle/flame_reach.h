// How far a lone flame gets before it enters a state, found by playing it.
#pragma once

#include "kinds/particle/particle.h"
#include "sim/simulation.h"

namespace tickscope {

struct FlameReach {
    Tick frame = 0;
    Leptons distance = 0;
    bool reached = false;  // If not, it went out in that game frame, or was followed no further.
    Particle flame;        // As it was last seen.
};

// The simulation's subject is a particle.
OrHalt<FlameReach> follow_flame(const Simulation& simulation, int state, Tick most_frames);

// Where it enters FinalDamageState.
OrHalt<FlameReach> flame_reach(const Simulation& simulation);

}  // namespace tickscope
