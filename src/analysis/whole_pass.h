// How long the subject takes to show all that it does once: the length that an export has unless the user chooses one.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

struct WholePass {
    enum class Ending {
        Over,     // It is gone, or the game stops.
        Loops,    // From here it would show the same again.
        Rests,    // From here nothing moves.
        Unknown,  // It was not seen to repeat.
    };

    // It shows the rows from `first` up to but not including `end`. `first` is 0 unless all before it is in the loop
    // too.
    Tick first = 0, end = 0;
    Ending ending = Ending::Unknown;

    Tick frames() const { return end - first; }
};

// It includes every event. A loop is that of everything on the stage together.
WholePass whole_pass(const Simulation& simulation);

}  // namespace tickscope
