// Builds small mods and simulations from INI text.
#pragma once

#include "play/explain.h"
#include "play/trace.h"
#include "project/workspace.h"
#include "scenario/scenario_json.h"

namespace tickscope::testing {

using Texts = std::vector<std::pair<std::string, std::string>>;

// Roles go by name, else by content. Missing art is not assumed.
ModPointer mod_of(const Texts& files, const FrameCounts& shapes = {}, const Profile& engine = default_profile());
ModPointer mod_of(const std::string& rules, const std::string& art, const FrameCounts& shapes = {});

// The rules that create those types, in order. A projectile has no list, so each gets a weapon that names it.
std::string list_of(TypeKind kind, const std::vector<std::string>& ids);

Simulation simulation_of(const ModPointer& mod, std::string_view id, const Script& script = {});
// As `trace` would run it.
Simulation simulation_of(const Json& scenario);

// One column as words, such as "0 0 1 -", where - is a row after the subject has gone.
std::string column(const Simulation& simulation, std::string_view name, Tick frames);
// The same without repeats.
std::string changes(const Simulation& simulation, std::string_view name, Tick frames);
World world_at(const Simulation& simulation, Tick frame);

Calculation calculation(const Simulation& simulation, std::string_view id);
// Every step, input and summary.
std::string words_of(const Calculations& calculations);

}  // namespace tickscope::testing
