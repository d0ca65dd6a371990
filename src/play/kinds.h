// The list of kinds, through which the rest of the program reaches them.
#pragma once

#include "sim/kind.h"

namespace tickscope {

// In the order in which they are offered.
std::span<const Kind* const> all_kinds();
std::span<const Kind* const> selectable_kinds();

const KindTable& kind_table();
// Null for a kind of which Tickscope knows only the names.
inline const Kind* find_kind(TypeKind kind) { return kind_table()[static_cast<int>(kind)]; }

inline bool can_be_selected(TypeKind kind) { return find_kind(kind) && find_kind(kind)->can_be_selected(); }

// The keys of any kind, which may be none.
const KeyIndex& keys_of(TypeKind kind);

}  // namespace tickscope
