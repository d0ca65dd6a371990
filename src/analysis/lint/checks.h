// The rules about files, type lists and keys, whatever the kind.
#pragma once

#include "analysis/lint/kinds.h"

namespace tickscope {

// For each type, before the rules of its kind.
const TypeChecker& registration_checker();

ModChecks type_list_checks();
ModChecks overridden_key_checks();
// Before the kinds' own ModChecks.
inline std::array<ModChecks, 2> general_mod_checks() { return {type_list_checks(), overridden_key_checks()}; }

// These turn what another analysis found into findings. Their rules stand beside that analysis.
void add_loading_notes(Inspection& inspection, const Diagnostics& notes);
void add_slips(Inspection& inspection);

}  // namespace tickscope
