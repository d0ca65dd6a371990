// Every rule that a finding can name. Ids are a public interface: mods keep them in comments and baselines.
#pragma once

#include <span>
#include <string_view>

#include "base/diagnostic.h"
#include "base/names.h"

namespace tickscope {

enum class RuleGroup { Input, Art, Structures, Animations, Particles, Systems };
inline constexpr Names<RuleGroup, 6> rule_group_names{"Reading the files", "Finding the art",
                                                      "Structures",        "Animations and debris",
                                                      "Particles",         "Particle systems and weapons"};

struct Rule {
    std::string_view id;
    RuleGroup group;
    Severity severity;  // A finding is lower where the evidence is weaker, and never higher.
    std::string_view title;
    std::string_view description;
};

std::span<const Rule> all_rules();

// Null for an unknown id.
const Rule* rule_called(std::string_view id);

// "there is no rule called X. Did you mean Y?"
std::string no_such_rule(std::string_view id);

}  // namespace tickscope
