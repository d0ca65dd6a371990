// Gives every registered type its settings, one rules layer after another (docs/engine/ini.md, sections 3 and 4).
#pragma once

#include "model/mod.h"

namespace tickscope {

void run_rules_passes(Mod& mod);

}  // namespace tickscope
