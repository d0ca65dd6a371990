// A mistake in a type that nothing uses harms no game, so its finding is only a note.
#pragma once

#include "lint/finding.h"
#include "model/mod.h"

namespace tickscope {

// Only in a whole game's rules: a few sections cut from them say nothing about what is used.
// Whatever a map can place counts as used.
void lower_for_unused_types(const Mod& mod, Findings& findings);

}  // namespace tickscope
