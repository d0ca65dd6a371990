#include "play/explain.h"

#include "explain/moment.h"
#include "explain/worksheet.h"

namespace tickscope {

Calculations explain(const Simulation& simulation, const Mode& mode) {
    Worksheet sheet(simulation, mode);
    simulation.kind().explain(sheet, simulation.subject().index);
    return std::move(sheet.calculations);
}

Calculations explain_moment(const Playback& playback, const Mode& mode, std::optional<int> slot) {
    return Moment(playback, mode, slot).explain();
}

}  // namespace tickscope
