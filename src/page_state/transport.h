// Turns real time into game frames, so that playback keeps its pace whatever the screen's refresh rate.
#pragma once

#include "sim/playback.h"

namespace tickscope {

inline constexpr double rest_before_repeat = 0.7;  // Seconds.

struct Transport {
    bool playing = true;
    double pace = 1;  // Below 1 is slow motion.

    // Starts again a moment after the subject has gone, or at `last_frame`. A halt stops it instead.
    void run(Playback& playback, double seconds, const Mode& mode, std::optional<Tick> last_frame);

    // Real seconds since the current game frame began.
    double seconds_owed = 0;
    // Real seconds of play, for views that run several simulations on one clock. Repeating does not reset it.
    double wall_seconds = 0;
};

}  // namespace tickscope
