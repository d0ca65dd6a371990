// From a finding to the scenario that plays it.
#pragma once

#include "lint/finding.h"
#include "scenario/scenario.h"

namespace tickscope {

// The open scenario with another subject, script and length, to be played with the same art.
// Empty for a finding with nothing to play, such as one about a file.
std::optional<Scenario> scenario_playing(const Scenario& open, const Mod& mod, const Finding& finding);

// The same with `shapes` filled in, stand-in counts included, so that it plays without any art.
std::optional<Scenario> standalone_scenario_playing(const Scenario& open, const Mod& mod, const Finding& finding);

// Puts the user's `speed` back into a scenario from scenario_playing, unless the finding cannot be seen at it.
void keep_speed_if_it_shows(Scenario& playing, const Reproduction& reproduction, GameSpeed speed);

}  // namespace tickscope
