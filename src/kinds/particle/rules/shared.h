// What the rules about particles share with later kinds.
#pragma once

#include "lint/kind_rules.h"

namespace tickscope {

// Systems raise it too.
inline constexpr Rule no_behaviour_rule{"no-behaviour", Severity::Warning, "No BehavesLike",
                                        "A particle is then a still picture, and a system does nothing."};

}  // namespace tickscope
