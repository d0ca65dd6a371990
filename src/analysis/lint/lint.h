// Runs every rule over a mod. The page and the command line go through check_mod.h.
#pragma once

#include "analysis/lint/certainty.h"
#include "base/steps.h"
#include "lint/art_supply.h"
#include "lint/finding.h"

namespace tickscope {

// `notes` are what loading the INI files had to say. They become findings, as do those of `library`, which may be null.
// The last step sets `findings`: in load order and then by line, without what comments silence.
void plan_linting(Steps& steps, const ModPointer& mod, Certainty certainty, ArtSupply art, const ArtLibrary* library,
                  Diagnostics notes, Findings& findings);

}  // namespace tickscope
