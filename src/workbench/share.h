// A scenario small enough for a link, and the link itself.
#pragma once

#include "app/scenario/scenario.h"
#include "lint/slips/slips.h"

namespace tickscope {

inline constexpr std::string_view default_link_base = "http://127.0.0.1:8080/";

// Only the lines that the subject needs, with the slips among them, in the same layers. `mod` is the scenario's own.
// Art becomes `shapes`, assumed counts included. Those cannot tell X.SHP from X.TEM, or a loose file from a cached
// one; where that would change an animation's file or counts, its Image, End and LoopEnd are written out.
Result<Scenario> slim_scenario(const Scenario& scenario, const Mod& mod);
Result<Scenario> slim_scenario(const Scenario& scenario, const Mod& mod, const SlipFinder& slips);

// Unpadded.
std::string base64url(std::string_view bytes);

// `base` without any fragment, "#s=", and the scenario as raw deflate in unpadded base64url. Slim it first.
std::string share_link(const Scenario& scenario, std::string_view base);
// The same for the text of a scenario or a lesson.
std::string link_holding(std::string_view json, std::string_view base);

}  // namespace tickscope
