// Whether the files given are enough to say that something is absent.
#pragma once

#include "lint/inspection.h"

namespace tickscope {

// False for a snippet, and for a map or an expansion without the files beneath it.
bool has_whole_rules(const Mod& mod);
bool has_whole_art(const Mod& mod);

// A crash is only a note for a type whose kind was guessed.
inline Report unless_guessed(Report report, const Inspected& type) {
    return report.lower_to(Severity::Note, type.mod.is_inferred(type.id));
}

}  // namespace tickscope
