// A burning soldier's run from cell to cell, and his fall (docs/engine/animations.md, section 7).
// The ground is flat, empty and dry, so every neighbouring cell is free and he always runs to his eighth.
#pragma once

#include "base/random.h"
#include "kinds/anim/anim_type.h"
#include "sim/turn.h"
#include "timing/halt.h"
#include "timing/stepper.h"

namespace tickscope {

inline constexpr Ticks running_picture_delay = 3;
inline constexpr int running_directions = 8;

// The stages on which his fall opens, and at which he is removed.
ArtFrame first_falling_stage(const AnimType& type);
ArtFrame last_falling_stage(const AnimType& type);

struct BurningRun {
    Coord goal;     // The centre of the cell that he is running to.
    Coord stretch;  // To there, from where he picked it.
    int moves = 0;  // Since he picked it.
    int cells_picked = 0;
    bool dying = false;

    // The start of his game frame. It moves him, and sets his stage and delay.
    OrHalt<Fate> step(const Calc& calc, const Turn& turn, const AnimType& type, Coord& place, Stepper& stepper,
                      Random& random);

    bool operator==(const BurningRun&) const = default;

private:
    void pick_cell(const Calc& calc, Coord place, Random& random);
    OrHalt<Fate> fall(const Calc& calc, const Turn& turn, const AnimType& type, Stepper& stepper);
};

}  // namespace tickscope
