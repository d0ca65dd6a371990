// "I want two seconds; what do I type?": the reachable durations nearest a target. Counts are never changed.
// Every option has been written into the subject's lines, loaded and played, and is seen to its end.
#pragma once

#include "project/editing.h"
#include "sim/motion.h"

namespace tickscope {

struct SolveOption {
    Cycle cycle;  // It has frames, and for a flame's reach its leptons.
    double seconds = 0;
    std::vector<std::string> lines;  // "Rate=300".
    Edits edits;                     // For the simulation's own files.
    bool is_current = false;         // The files already have these lines.
};

struct Solution {
    bool in_art = false;
    std::string section;               // Where the lines go, without brackets.
    std::vector<SolveOption> options;  // Nearest first, no two alike, and never none.
    std::string note;                  // What else the user should know before applying one.
};

// `motion` is one of motions_of. `target` is in seconds at the script's speed, or for Reach in leptons.
// Fails, saying why, if no value would do anything.
Result<Solution> solve(const Simulation& simulation, const Motion& motion, double target, const Mode& mode,
                       int most_options = 5);

}  // namespace tickscope
