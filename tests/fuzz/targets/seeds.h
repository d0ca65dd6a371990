// What the targets start from: our own examples, vectors and test data, and the words of the key tables.
#pragma once

#include "fuzz/targets/target.h"
#include "scenario/json.h"

namespace tickscope::fuzz {

// Paths are from the top of the checkout. A folder that does not exist is empty.
std::string bytes_at(const std::string& path);
std::vector<std::string> paths_in(const std::string& folder);
Inputs files_in(const std::string& folder, std::string_view extension);

// The frozen scenario, each built-in example cut down to its subject, and each conformance vector.
const Inputs& scenario_seeds();

// Every key, type list and behaviour.
Inputs ini_words();

}  // namespace tickscope::fuzz
