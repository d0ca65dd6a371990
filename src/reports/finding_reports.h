// Findings as compiler-style text, JSON and SARIF 2.1.0, and the rules as Markdown (docs/checking-a-mod.md).
// A finding's number is its position in the list given, from 1, whether or not notes are shown.
#pragma once

#include "lint/finding.h"
#include "scenario/json.h"
#include "scenario/scenario.h"

namespace tickscope {

// Each leaves out what is below `least`. The text is safe to print on a terminal.
// It is grouped by rule, the worst first. Beyond `most_in_full` in a group, a finding gets only its first line.
std::string findings_text(const Mod& mod, const Findings& findings, Severity least,
                          std::size_t most_in_full = std::string::npos);
Json findings_json(const Mod& mod, const Findings& findings, Severity least);
Json findings_sarif(const Mod& mod, const Findings& findings, Severity least, std::string_view tool_version);

// "1 error, 2 warnings, 3 notes".
std::string findings_summary(const Findings& findings);

// The whole of docs/rules.md.
std::string rules_markdown();

}  // namespace tickscope
