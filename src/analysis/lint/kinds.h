// How the general rules reach the kinds' own.
#pragma once

#include "lint/kind_rules.h"
#include "play/kinds.h"

namespace tickscope {

// Null for a kind that is not checked.
inline const KindRules* rules_of(TypeKind kind) { return find_kind(kind) ? &find_kind(kind)->rules() : nullptr; }

}  // namespace tickscope
