// A slip that weapons and warheads share: a space in a list of animations.
#pragma once

#include "lint/inspection.h"

namespace tickscope {

inline constexpr Rule list_space_rule{
    "list-space", Severity::Warning, "Space in a list of animations",
    "A space after a comma in `Anim` or `AnimList` makes that entry another, invisible, animation."};

// Reports the first entry that has a space before it, and offers the list without any.
void check_list_spaces(const Inspected& type, const Origin& list, std::string_view outcome);

}  // namespace tickscope
