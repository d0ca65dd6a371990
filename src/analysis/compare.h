// "What did my edit change?": two simulations, of any mods and engines, side by side.
#pragma once

#include "explain/calculation.h"
#include "sim/simulation.h"

namespace tickscope {

struct FirstDifference {
    Tick frame = 0;
    // A column of the trace; or "kind", "fault", an attachment slot's key, or "particle" for one of a system's.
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
    std::optional<FirstDifference> first_difference;  // Empty if they play alike for all the frames.
    std::vector<CalculationPair> calculations;
};

// A system's particles are compared one by one only for their first 2,000,000 turns.
Comparison compare_simulations(const Simulation& a, const Simulation& b, Tick frames, const Mode& mode);

}  // namespace tickscope
