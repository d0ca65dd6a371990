// Checks everything that is open, for the page and the command line alike (docs/checking-a-mod.md).
#pragma once

#include "analysis/lint/all_rules.h"
#include "lint/art_supply.h"
#include "lint/finding.h"
#include "project/workspace.h"

namespace tickscope {

struct RuleSwitch {
    std::string rule;
    std::optional<Severity> severity;  // Empty switches the rule off.
};

struct LintOptions {
    std::vector<RuleSwitch> switches;  // The last for a rule wins.
    bool art_is_whole = false;         // The user vouches that the game has no art but this.
};

// Notes are included. `mod` is the workspace's, loaded with or without stand-ins: the findings are the same.
Findings check_mod(const Workspace& workspace, const ModPointer& mod, const LintOptions& options = {});

ArtSupply art_supply(const Workspace& workspace, const Mod& mod, const LintOptions& options = {});

// One line on which rules about art were skipped. Empty if none were.
std::string_view skipped_art_rules(ArtSupply supply);

int count_with(const Findings& findings, Severity severity);

}  // namespace tickscope
