// A script's fields to and from JSON, going by what each kind declares.
#pragma once

#include "scenario/json.h"
#include "sim/kind.h"

namespace tickscope {

// Reads `speed`, `seed`, `setup` and `events`. Another kind's fields and events are taken too, and kept.
Script read_script(const JsonField& root, const Kind& kind);

// Adds those of them that do not have their default.
void write_script(const Script& script, Json& root);

}  // namespace tickscope
