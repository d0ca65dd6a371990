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
    std::optional<Count> frames;    // F, or with Shadow=yes the half of it that is pictures
    std::optional<Count> stages;    // N
    std::optional<Count> loop_end;  // L
    int passes;                     // K
    Ticks delay;                    // d: the longest that it can pick
    DelayRange random_delays;

    bool forward() const { return !*keys.reverse && !*keys.ping_pong; }
    bool endless() const { return passes == endless_passes; }
    bool swings() const { return *keys.ping_pong && !*keys.reverse; }
    // Whether Rate, RandomRate and Normalized have any say.
    bool is_timed() const { return !*keys.burning_soldier; }
    // The key that keeps its last pass from ever ending, if one does.
    std::optional<Origin> never_ends_by() const;

    // The file as `frames` counts it: "PUFF.SHP", or "PUFF.SHP (shadows aside)".
    std::string file_words() const { return *keys.shadow ? keys.file.name + " (shadows aside)" : keys.file.name; }
};

// Whether the game sets this animation's stage itself: a turret, a silo's level or a burning soldier.
bool is_posed(const Inspected& anim);

}  // namespace tickscope
