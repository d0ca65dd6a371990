// What the rules about particle systems share with later kinds.
#pragma once

#include "lint/kind_rules.h"

namespace tickscope {

// Weapons raise it too.
inline constexpr Rule system_key_unused_rule{"system-key-unused", Severity::Note, "Key has no effect here",
                                             "`Spawns`, `ParticleCap` as a limit, `NextParticle` in a system that "
                                             "makes no successors, or a system that no flag starts."};

bool ends_by_itself(const Inspected& system);

}  // namespace tickscope
