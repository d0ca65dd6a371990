// The rules about files, type lists and keys, whatever the kind.
#pragma once

#include "analysis/lint/kinds.h"
#include "base/steps.h"

namespace tickscope {

// For each type, before the rules of its kind.
const TypeChecker& registration_checker();

ModChecks type_list_checks();
ModChecks overridden_key_checks();
// Before the kinds' own ModChecks.
inline std::array<ModChecks, 2> general_mod_checks() { return {type_list_checks(), overridden_key_checks()}; }

inline constexpr Rule file_unreadable_rule{"file-unreadable", Severity::Warning, "File cannot be read",
                                           "It is empty, damaged or too large, so what it holds was not checked."};
inline constexpr Rule palette_invalid_rule{"palette-invalid", Severity::Warning, "Palette is not the game's",
                                           "It is in another format, or has values above 63, which wrap."};

// What is wrong with the archives, the theater's palettes and the SHP files that have been asked for.
Diagnostics art_notes(const ArtLibrary& library, const Mod& mod);

// These turn what another analysis found into findings. Their rules stand beside that analysis.
void add_loading_notes(Inspection& inspection, const Diagnostics& notes);
void plan_slip_findings(Steps& steps, Inspection& inspection);

// Going by its rule.
void set_basis_of_slip(Finding& finding);

}  // namespace tickscope
