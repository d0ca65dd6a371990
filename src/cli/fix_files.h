// `lint --fix`: applies the fixes of chosen rules to the files on disk, or prints them as a diff.
#pragma once

#include "cli/request.h"
#include "lint/finding.h"

namespace tickscope {

enum class Fixing { DryRun, InPlace };

// In place, `open` then holds the fixed mod. A file that cannot be replaced fails this, and does not stop the others.
Result<void> fix_files(OpenMod& open, const Findings& findings, std::span<const std::string> rules, Fixing how);

}  // namespace tickscope
