// A simulation as columns of values, one row for each game frame, as in the conformance vectors.
#pragma once

#include "sim/kind.h"
#include "sim/simulation.h"

namespace tickscope {

// Unquoted, and empty for an empty cell.
std::string cell_text(const Cell& cell);

struct Trace {
    struct Column : TraceColumn {
        std::vector<Cell> cells;
    };
    struct Fault {
        Tick frame;
        Halt halt;
    };

    std::vector<Column> columns;
    std::optional<Fault> fault;  // The columns then end at the row before it.
};

Trace trace(const Simulation& simulation, Tick frames);

// The parts that the subject holds, and then each offspring, in the place "offspring".
std::vector<ActorPart> held_parts(const Simulation& simulation, const World& world);

// The subject's own parts, and then those.
std::vector<ActorPart> all_parts(const Simulation& simulation, const World& world);

}  // namespace tickscope
