// Every rule that a finding can name, gathered from where each is written.
#pragma once

#include <span>
#include <vector>
#include "base/rule.h"

namespace tickscope {

// One section of docs/rules.md.
struct RuleGroup {
    std::string_view heading;
    std::vector<Rule> rules;
};

// A rule that several kinds raise is in the first group that has it.
const std::vector<RuleGroup>& rule_groups();

// In the order of the groups.
std::span<const Rule> all_rules();

// Null for an unknown id.
const Rule* rule_called(std::string_view id);

// "there is no rule called X. Did you mean Y?"
std::string no_such_rule(std::string_view id);

}  // namespace tickscope
