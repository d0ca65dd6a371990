// A kind of problem that a finding can name. Ids are a public interface: mods keep them in comments and baselines.
#pragma once

#include <array>
#include <bit>
#include <string_view>

#include "base/diagnostic.h"

namespace tickscope {

// Whether playing an error's scenario halts where the game would stop.
enum class Simulated { Yes, No };

struct Rule {
    std::string_view id;
    Severity severity;  // A finding is lower where the evidence is weaker, and never higher.
    std::string_view title;
    std::string_view description;
    Simulated simulated = Simulated::Yes;
};

// Rules that one analysis raises are the members of a struct that holds nothing else. The analysis can then name
// each, and this lists them all, in the order written.
template <class RuleStruct>
auto rules_in(const RuleStruct& rules) {
    return std::bit_cast<std::array<Rule, sizeof(RuleStruct) / sizeof(Rule)>>(rules);
}

}  // namespace tickscope
