// The fixes that many rules share: giving a key a value, and listing a type.
#pragma once

#include "lint/finding.h"
#include "model/mod.h"

namespace tickscope {

// Changes the entry in force, or else adds one. Empty if the user has no such section.
std::optional<Edit> writing_key(const SectionView& section, const Key& key, std::string_view value);

// Adds the ID to the first list of its kind. Empty if there is no such list, or if a list cannot hold the ID.
std::optional<Fix> listing_type(const Mod& mod, TypeKind kind, std::string_view id);

}  // namespace tickscope
