// The findings that a mod has accepted, so that only new ones are reported (docs/checking-a-mod.md).
// An entry has no line number, path or message, and so survives edits elsewhere, moves and new wording.
#pragma once

#include <set>

#include "lint/finding.h"

namespace tickscope {

// "rate-frozen anim FIRE1 Rate", or "other-game file rulesmd.ini".
std::string fingerprint_of(const Finding& finding);

std::string baseline_text(const Findings& findings);

// Each entry accepts one finding.
using Baseline = std::multiset<std::string>;

Result<Baseline> read_baseline(std::string_view file, std::string_view bytes);

// Returns the entries that matched nothing.
Baseline remove_accepted(Findings& findings, Baseline baseline);

}  // namespace tickscope
