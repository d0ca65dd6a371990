// Between game frames and real seconds, for a script whose events may change the game speed.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

class WallClock {
public:
    WallClock(const Simulation& simulation, const Mode& mode);

    // Frame 0 is at 0 seconds. A speed event in game frame n already times the stretch from n − 1 to n.
    double seconds_at(double frame) const;
    double frame_at(double seconds) const;

private:
    struct Stretch {
        double frame, seconds, frames_per_second;
    };

    const Stretch& stretch_at(double Stretch::* measure, double value) const;

    std::vector<Stretch> stretches_;
};

}  // namespace tickscope
