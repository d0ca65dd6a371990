// Results as JSON and as text. The JSON fields are a public interface (docs/command-line.md).
#pragma once

#include "explain/calculation.h"
#include "play/trace.h"
#include "scenario/json.h"

namespace tickscope {

// Text rather than a Json value, which would take ten times the memory for a long trace.
std::string trace_json_text(const Trace& trace);

Json types_json(const Mod& mod);
Json calculations_json(const Calculations& calculations);

// Safe to print on a terminal.
std::string types_text(const Mod& mod);
std::string calculations_text(const Calculations& calculations);

}  // namespace tickscope
