// The other types that appear when one is played: attachments, Next chains, trailers and held particles.
#pragma once

#include "model/mod.h"

namespace tickscope {

// The subject comes first, and each type once.
std::vector<TypeId> types_played_with(const Mod& mod, TypeId subject);

}  // namespace tickscope
