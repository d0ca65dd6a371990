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
    Diagnostics files_left_out;        // Why each file that never reached the workspace was refused.
};

// Notes are included. `mod` is the workspace's, loaded with or without stand-ins: the findings are the same.
Findings check_mod(const Workspace& workspace, const ModPointer& mod, const LintOptions& options = {});

// The same in steps, the last of which sets `findings`. It leaves out `options.switches`.
void plan_checking(Steps& steps, const Workspace& workspace, const ModPointer& mod, Findings& findings,
                   const LintOptions& options = {});

ArtSupply art_supply(const Workspace& workspace, const Mod& mod, const LintOptions& options = {});

// A sentence for each thing that was not checked, because a file was not given or something had to be guessed.
std::vector<std::string> what_was_not_checked(const Workspace& workspace, const Mod& mod,
                                              const LintOptions& options = {});

// False if there is no type and no global key, so that finding nothing means nothing.
bool has_anything_to_check(const Mod& mod);

// One rule's findings, the worst first.
struct FindingGroup {
    std::string_view rule;
    std::vector<const Finding*> findings;

    Severity worst() const { return findings.front()->severity; }
};

// The worst first, and otherwise in the order given.
std::vector<FindingGroup> grouped_by_rule(std::span<const Finding* const> findings);

int count_with(const Findings& findings, Severity severity);

}  // namespace tickscope
