// What each change of a setting or an event does to the document.
#pragma once

#include "page_state/commands.h"
#include "project/edit_history.h"

namespace tickscope {

void apply_change(Scenario& scenario, const ScriptChange& change);
void apply_change(Workspace& workspace, const ModChange& change);

EventsState events_state_of(const Scenario& scenario);
// Events belong to their subject, which comes back with them if another has been selected since.
void put_back(Scenario& scenario, const EventsState& state);

// The frame of the latest event, or 0 if there is none.
Tick last_event_frame(const Script& script);

}  // namespace tickscope
