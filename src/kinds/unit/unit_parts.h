// What the kinds of unit do alike: carrying weapons, explaining them, and their controls.
#pragma once

#include "kinds/unit/unit_script.h"
#include "kinds/unit/unit_type.h"
#include "kinds/weapon/firing_cycle.h"
#include "sim/controls.h"

namespace tickscope {

// Tells each of its weapons. `caveat` stands beside their cycles.
void link_weapons(Mod& mod, TypeId id, const UnitType& unit, Pace pace, std::string_view caveat = {});

// Its weapons' cycles and rates, and then `normalized-effect`, which comes first where Normalized is written.
void add_weapon_calculations(Worksheet& sheet, TypeId id, const UnitType& unit);
void add_normalized_effect(Worksheet& sheet, const UnitType& unit, std::string_view what_does_count = {});

// Its Primary's firing cycle, if it has one.
std::vector<Motion> weapon_motions(const Mod& mod, TypeId id, const UnitType& unit);

inline std::vector<Companion> weapons_of(const UnitType& unit) { return {&unit.primary, &unit.secondary, &unit.elite}; }

// For something that moves with a WalkRate of 0.
std::unexpected<Halt> stop_for_walk_rate(const Calc& calc, const UnitType& unit);

// The picker for its direction, and the switch that shows all eight. `current` is the one it has now.
void add_direction_controls(Controls& controls, const Playback& playback, int current);
// Walk or Halt, and Fire or Cease.
void add_walk_and_fire_buttons(Controls& controls, bool moving, bool has_target, bool is_armed, bool disabled);

}  // namespace tickscope
