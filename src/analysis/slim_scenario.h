// A scenario small enough for a link.
#pragma once

#include "analysis/slips/slips.h"
#include "scenario/scenario.h"

namespace tickscope {

// Only the lines that the subject needs, with the slips among them, in the same layers. `mod` is the scenario's own.
// Art becomes `shapes`, with the assumed ones named. Those cannot tell X.SHP from X.TEM, or a loose file from a cached
// one; where that would change an animation's file or counts, its Image, End and LoopEnd are written out.
Result<Scenario> slim_scenario(const Scenario& scenario, const Mod& mod);

Result<Scenario> slim_scenario(const Scenario& scenario, const Mod& mod, const SlipFinder& slips);

}  // namespace tickscope
