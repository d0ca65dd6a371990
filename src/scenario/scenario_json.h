// A scenario to and from JSON (docs/scenarios.md). Whatever version 1 could say must go on being read.
#pragma once

#include "scenario/json.h"
#include "scenario/scenario.h"

namespace tickscope {

// The `compare` of a scenario that is compared with the other engine.
inline constexpr std::string_view compare_engines_word = "engines";

// The JSON in a file that holds either JSON or a share link. A link's values are always limited.
Result<Json> parse_json_or_link(std::string_view file, std::string_view bytes, JsonValues values = JsonValues::Limited);

// `path` is where the scenario lies in its document, such as "[3]". Unknown fields are warned of and ignored.
Result<Scenario> read_scenario(const Json& json, std::string_view file, Diagnostics& warnings, std::string path = "");

// Leaves out what has its default.
Json scenario_json(const Scenario& scenario);

}  // namespace tickscope
