// Runs every rule over a mod. The page and the command line go through check_mod.h.
#pragma once

#include "lint/art_supply.h"
#include "lint/finding.h"

namespace tickscope {

// `notes` are what loading the files and the art had to say; those with a rule id become findings.
// The result is in load order and then by line, without what comments silence.
Findings lint_mod(const ModPointer& mod, ArtSupply art, const Diagnostics& notes);

}  // namespace tickscope
