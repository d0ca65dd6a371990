// The findings that a mod has accepted, so that only new ones are reported (docs/checking-a-mod.md).
// An entry has no line number, path or message, and so survives edits elsewhere, moves and new wording.
#pragma once

#include <map>
#include <set>

#include "lint/finding.h"

namespace tickscope {

// "rate-frozen anim FIRE1 Rate", or "other-game file rulesmd.ini".
std::string fingerprint_of(const Finding& finding);

std::string baseline_text(const Findings& findings);

// Each entry accepts one finding.
using Baseline = std::multiset<std::string>;

Result<Baseline> read_baseline(std::string_view file, std::string_view bytes);

// The findings of the mod that another was made from. One counts as the same only while its line says the same, and
// it has become no worse.
class OriginalFindings {
public:
    explicit OriginalFindings(const Findings& findings);

    void remove_from(Findings& findings) const;

private:
    std::multimap<std::string, Severity> known_;
};

// Returns the entries that matched nothing.
Baseline remove_accepted(Findings& findings, Baseline baseline);

}  // namespace tickscope
