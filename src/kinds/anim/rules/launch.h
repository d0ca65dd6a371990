// Launches that stop the game, for thrown animations and for voxel debris.
#pragma once

#include "kinds/anim/anim_type.h"
#include "lint/inspection.h"

namespace tickscope {

// Whether creating the type stops the game, and the simulation blames this key.
bool launch_halts_on(const Inspected& type, const Origin& setting);

inline constexpr Rule launch_xy_zero_rule{"launch-xy-zero", Severity::Error, "Sideways launch range is 0",
                                          "A `MaxXYVel` nearer 0 than 0.5 divides by zero."};

void check_sideways_launch(const Inspected& type, const ThrownType& thrown);

inline constexpr Rule launch_z_zero_rule{"launch-z-zero", Severity::Error, "Upward launch range is 0",
                                         "A `MinZVel` above `MaxZVel` by less than 2 divides by zero."};

// `max_z` is null for a kind that does not read it.
void check_upward_launch(const Inspected& type, const ThrownType& thrown, const Setting<double>* max_z);

}  // namespace tickscope
