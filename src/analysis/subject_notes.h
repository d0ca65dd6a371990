// What a user should know about one subject besides its calculations: slips, assumptions and missing art.
#pragma once

#include "analysis/slips/slips.h"
#include "project/workspace.h"

namespace tickscope {

Slips subject_notes(const Workspace& workspace, const Mod& mod, const SlipFinder& slips, TypeId subject);

// Such notes can be many, and go below the answer.
bool is_about_missing_art(const Slip& note);

// A warning for each of the scenario's settings that the game does not offer.
Diagnostics scenario_notes(const Scenario& scenario, const Mod& mod);

}  // namespace tickscope
