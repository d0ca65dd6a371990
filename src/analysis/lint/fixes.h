// Previews and combines the fixes of findings. Nothing is fixed unasked: correcting a slip changes how the game plays.
#pragma once

#include <functional>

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
std::vector<FixPreview> preview_fix(const Scenario& scenario, const Fix& fix, std::size_t most = 1000);

bool is_same_edit(const Edit& a, const Edit& b);

// Edits that can be made together.
class EditGatherer {
public:
    // Takes them all, or none if one clashes with an earlier edit. One that is there already is no clash.
    bool add(const Edits& edits);
    // By file, and then from top to bottom.
    Edits edits() const;

private:
    using Spot = std::tuple<std::string, std::size_t, std::string>;  // File, offset, and the key of a new line.

    static Spot spot_of(const Edit& edit);
    bool clashes(const Edit& edit) const;

    std::map<Spot, Edit> edits_;
};

struct CombinedFix {
    Fix fix;
    int fixed = 0;
    int clashing = 0;                 // Findings that are left for another round.
    std::set<std::string> untouched;  // Files with a fix that may not be changed.
};

// As one edit. A file that the CnCNet client generates is never changed, nor one that `may_change` refuses.
CombinedFix combine_fixes(const Scenario& scenario, std::span<const Finding* const> findings,
                          const std::function<bool(const std::string& file)>& may_change = {});

}  // namespace tickscope
