// "Is it the same at every speed?": the subject at GameSpeed 0 to 6, with and without Normalized.
#pragma once

#include "sim/motion.h"
#include "sim/simulation.h"

namespace tickscope {

struct SpeedRun {
    GameSpeed speed = 0;
    bool normalized = false;
    Simulation simulation;  // The whole subject, without speed events. It may have a small mod of its own.
    FrameRate rate;
    Cycle cycle;
    std::optional<double> seconds;  // Of one cycle.
    std::optional<Halt> halt;
};

struct AllSpeeds {
    // What is timed, and whose Normalized is switched. Empty if nothing has a delay; the runs are then all alike.
    // Where it has no Normalized, the two rows are the same.
    std::optional<Motion> motion;
    bool normalized_as_written = false;
    std::vector<SpeedRun> plain, normalized;  // By speed.
};

AllSpeeds all_speeds(const Simulation& simulation, const Mode& mode);

inline constexpr int speed_count = slowest_speed + 1;
inline constexpr int rescale_curve_delays = 12;

// [speed][written delay − 1] is the rescaled delay. The cliff lies just below first_formula_delay.
using RescaleCurves = std::array<std::array<Ticks, rescale_curve_delays>, speed_count>;
RescaleCurves rescale_curves();

}  // namespace tickscope
