// What the rules about structures share with later kinds.
#pragma once

#include "lint/kind_rules.h"

namespace tickscope {

// Units raise it too.
inline constexpr Rule normalized_unused_rule{"normalized-unused", Severity::Note, "Normalized does nothing",
                                             "Units never use it, nor does a structure whose idle does not move."};

// The notes on a subject raise it too.
inline constexpr Rule strength_zero_rule{"strength-zero", Severity::Warning, "Strength is 0",
                                         "The structure counts as destroyed, and is removed in its first game frame."};

}  // namespace tickscope
