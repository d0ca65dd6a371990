// Previews a finding's fix. Nothing is fixed unasked: correcting a slip changes how the game plays.
#pragma once

#include "lint/finding.h"
#include "project/editing.h"

namespace tickscope {

// The whole lines that one edit touches.
struct FixPreview {
    std::string file;
    int line = 0;
    std::string before, after;
};

// The scenario must still hold the text that was checked.
std::vector<FixPreview> preview_fix(const Scenario& scenario, const Fix& fix);

}  // namespace tickscope
