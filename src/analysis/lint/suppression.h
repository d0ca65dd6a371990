// Comments that silence findings (docs/checking-a-mod.md):
//   ; tickscope: ignore RULE, RULE    on a key's line or the line above; on or above a header, the whole section
//   ; tickscope: ignore-file RULE     anywhere in the file
#pragma once

#include "lint/inspection.h"

namespace tickscope {

inline constexpr Rule suppression_unknown_rule{"suppression-unknown", Severity::Warning, "Ignore comment names no rule",
                                               "A `tickscope:` comment names no rule, or one that does not exist."};

// Removes the findings that comments silence, and adds one for each comment that names no rule.
void apply_suppressions(Inspection& inspection);

// Writes the comment that silences the finding. Empty where none can, as for an archive.
std::optional<Edit> silencing(const Mod& mod, const Finding& finding);
bool can_be_silenced(const Mod& mod, const Finding& finding);

}  // namespace tickscope
