// Finding the type to play.
#pragma once

#include "model/mod.h"

namespace tickscope {

// Fails if the mod has no such type, and says what may have been meant.
Result<TypeId> find_subject(const Mod& mod, std::optional<TypeKind> kind, std::string_view id);

// The first listed building, or else the first type of any kind that can be selected.
std::optional<TypeId> first_subject(const Mod& mod);

// Only the kinds that can be selected.
std::optional<TypeKind> subject_kind_called(std::string_view name);

std::string subject_kind_choices();

// Every type that can be selected, in the order in which they are offered.
std::vector<TypeId> all_subjects(const Mod& mod);

}  // namespace tickscope
