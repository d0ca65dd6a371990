// The quantities in which docs/engine/animations.md, section 10, states its traps.
// A count that rests on art which was not supplied is empty, so that no rule can go by a stand-in.
#pragma once

#include "kinds/anim/anim_counts.h"
#include "kinds/anim/anim_delay.h"
#include "lint/inspection.h"

namespace tickscope {

struct AnimFacts {
    AnimFacts(const Inspection& inspection, TypeId type);

    const AnimType& keys;
    Count start;                    // S
    std::optional<Count> frames;    // F
    std::optional<Count> stages;    // N
    std::optional<Count> loop_end;  // L
    int passes;                     // K
    Ticks delay;                    // d: the longest that it can pick

    bool forward() const { return !*keys.reverse && !*keys.ping_pong; }
    bool endless() const { return passes == endless_passes; }
    bool swings() const { return *keys.ping_pong && !*keys.reverse; }
};

// Whether the game sets this animation's stage itself: a turret, a silo's level or a burning soldier.
bool is_posed(const Inspected& anim);

}  // namespace tickscope
