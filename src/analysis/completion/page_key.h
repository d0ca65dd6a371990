// The key that a page is about: its line in an example, and what the example does without that line.
#pragma once

#include <optional>

#include "analysis/compare.h"
#include "scenario/scenario.h"
#include "sim/simulation.h"

namespace tickscope {

struct KeyInExample {
    TypeId type;  // That reads it.
    Citation value;
};

// A line that the reader wrote comes before one that was added, and that before a default. Empty if nothing reads it.
std::optional<KeyInExample> find_key(const Mod& mod, TypeId subject, std::string_view name);

// The same subject and script, with the same art. `with` is loaded from `scenario`.
Simulation without_key(const Scenario& scenario, const Simulation& with, const KeyInExample& key);

// The id of the calculation that shows best what the key does, when side B has it. Empty if none does.
std::string calculation_of_key(const Comparison& comparison, const Key& key);

}  // namespace tickscope
