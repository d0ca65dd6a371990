// Parents that are not found, and sections that inherit from themselves (docs/engine/other-engines.md, section 6).
#pragma once

#include "model/mod.h"

namespace tickscope {

// To Layers::problems, once the types have been read: Vinifera meets a cycle only in a section that it asks for.
void add_inheritance_problems(Mod& mod);

// For each cycle that some type reads, the first such type.
std::vector<TypeId> cycle_readers(const Mod& mod);

}  // namespace tickscope
