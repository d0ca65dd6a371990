// Changes that leave a document well formed, so that fuzzing gets past the parser.
#pragma once

#include "fuzz/targets/target.h"

namespace tickscope::fuzz {

// Replaces, removes or repeats one value of any JSON document. Text that is not JSON has its bytes changed.
std::string mutate_json(const std::string& input, Random& random, ByteMutator mutate_bytes);

// Changes a scenario as a modder would: a key from the key tables, a new type, an event or a setup field.
std::string mutate_mod(const std::string& input, Random& random, ByteMutator mutate_bytes);

// The names of a scenario's fields and choices.
Inputs scenario_words();

}  // namespace tickscope::fuzz
