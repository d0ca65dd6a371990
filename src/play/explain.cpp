#include "play/explain.h"

#include "explain/moment.h"
#include "explain/palettes.h"
#include "explain/worksheet.h"
#include "kinds/building/attachment_calculations.h"
#include "play/companion_calculations.h"

namespace tickscope {

Calculations explain(const Simulation& simulation, const Mode& mode) {
    Worksheet sheet(simulation, mode);
    add_driving_structure(sheet);
    simulation.kind().explain(sheet, simulation.subject().index);
    add_companion_calculations(sheet);
    add_palettes(sheet);
    if (std::ranges::all_of(sheet.calculations, &Calculation::is_aside)) {
        for (Calculation& calculation : sheet.calculations) calculation.is_aside = false;
    }
    return std::move(sheet.calculations);
}

Calculations explain_moment(const Playback& playback, const Mode& mode, std::optional<int> slot) {
    return Moment(playback, mode, slot).explain();
}

}  // namespace tickscope
