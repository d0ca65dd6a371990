// What each change of a setting or an event does to the document.
#pragma once

#include "page_state/commands.h"

namespace tickscope {

void apply_change(Scenario& scenario, const ScriptChange& change);
void apply_change(Workspace& workspace, const ModChange& change);

// The frame of the latest event, or 0 if there is none.
Tick last_event_frame(const Script& script);

}  // namespace tickscope
