// An animation's calculations.
#pragma once

#include "explain/worksheet.h"
#include "kinds/anim/anim_type.h"

namespace tickscope {

// The delay that an animation of this type would be given now, as the scenario pins it.
OrHalt<Ticks> delay_as_created(const Calc& calc, const Worksheet& sheet, const AnimType& type);

// For a bouncer or a voxel meteor that has Spawns.
void add_spawn_count(Worksheet& sheet, const ThrownType& type);

// In anim_event_calculations.cpp. Each adds nothing unless the type writes a key that it is about.
void add_damage_timer(Worksheet& sheet, const AnimType& type);
void add_anim_events(Worksheet& sheet, const AnimType& type);

}  // namespace tickscope
