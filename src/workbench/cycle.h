// How long something takes, found by playing it alone, without the script's events.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

// The thing that is timed.
struct Motion {
    enum class Kind {
        // Its own play, up to its removal or its Next; or one pass of an endless loop, or there and back.
        // Creation and the first game frame share a turn, so N stages take N × delay.
        Anim,
        Sequence,  // One cycle, once it loops.
        Buildup,
        States,  // A particle with an even id, from StartStateAI to EndStateAI, if it lives that long.
        Reach,   // A flame, up to FinalDamageState.
    };

    Kind kind = Kind::Anim;
    TypeId type;  // Whose keys time it: the subject, an attached animation or a held particle.
    Sequence sequence = Sequence::Idle;
    std::string label;  // "one cycle of the idle sequence", "one pass of GAPOWR_A (ActiveAnim)".
};

// What can be timed in the subject, the obvious thing first: for a structure its idle sequence if that has more
// than one frame, or else its first attachment.
std::vector<Motion> motions_of(const Mod& mod, TypeId subject);

// The motion's type as a subject of its own.
Simulation motion_alone(const Simulation& simulation, const Motion& motion);

struct Cycle {
    Ticks delay = 0;             // For each picture or state, after any rescale.
    Ticks first_delay = 0;       // It differs only in the first cycle of a placed structure's idle sequence.
    std::optional<Tick> frames;  // Empty if it stands still, or outlasts `most_frames`.
    std::optional<Leptons> reach;
};

// `alone` is from motion_alone.
OrHalt<Cycle> time_motion(const Simulation& alone, const Motion& motion, Tick most_frames);

// The particle that the subject is or holds.
std::optional<TypeId> particle_of(const Mod& mod, TypeId subject);

}  // namespace tickscope
