// "What did my edit change?": two simulations, of any mods and engines, side by side.
#pragma once

#include "explain/calculation.h"
#include "sim/simulation.h"

namespace tickscope {

struct FirstDifference {
    Tick frame = 0;
    // What differs: a column of the trace, "kind", "fault", or a part, as in "ActiveAnim" or "the position of particle
    // 2".
    std::string column;
    std::string a, b;
};

struct StepPair {
    std::optional<std::size_t> a, b;  // Indices into the two calculations' steps.
    bool differs = false;             // In its words, numbers or inputs' values; not in where they are written.
};

struct CalculationPair {
    std::optional<Calculation> a, b;  // They have the same id.
    bool result_differs = false;
    bool differs = false;  // In the result or in any step.
    std::vector<StepPair> steps;
};

struct Comparison {
    std::optional<FirstDifference> first_difference;
    Tick alike_until = 0;  // If there is none: the frames asked for, or fewer if there was too much to follow.
    std::vector<CalculationPair> calculations;
};

// Compares the trace, and every part on the stage. Files go by name and frame count, and not by their pixels.
Comparison compare_simulations(const Simulation& a, const Simulation& b, Tick frames, const Mode& mode);

}  // namespace tickscope
