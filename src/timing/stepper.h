// Turns a delay into frame changes, for structures and animations alike (docs/engine/game-speed.md, section 3).
// It knows no last frame: looping is its owner's job.
#pragma once

#include "base/narrow.h"

namespace tickscope {

struct Stepper {
    ArtFrame stage = 0;
    Ticks delay = 0;
    Tick due = 0;

    // Time already waited is lost, even if the delay is unchanged.
    void start(Ticks new_delay, Tick now) {
        delay = new_delay;
        due = now + new_delay;
    }

    // Steps at most once, and never catches up.
    bool poll(Tick now, int direction = 1) {
        if (delay == 0 || now < due) return false;
        stage = add32(stage, direction);
        due = now + delay;
        return true;
    }

    bool operator==(const Stepper&) const = default;
};

}  // namespace tickscope
