// Several rounds of edits as one, and the lines that they come to.
#pragma once

#include "analysis/new_art/art_plan.h"

namespace tickscope {

// Fills in the plan's edits and lines. No file or line of `before` has been removed.
void note_changed_lines(ArtPlan& plan, std::span<const IniLayer> before, std::span<const IniLayer> after);

}  // namespace tickscope
