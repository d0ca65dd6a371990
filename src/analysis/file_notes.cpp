#include "analysis/file_notes.h"

#include "analysis/slips/slips.h"

namespace tickscope {

Diagnostics file_notes(const Workspace& workspace, const Mod& mod) {
    Diagnostics notes = workspace.role_notes();
    notes.append_range(mod.layers.problems);
    notes.append_range(file_slips(mod));
    return notes;
}

}  // namespace tickscope
