// The tables of rules about particles, by topic.
#pragma once

#include "kinds/particle/particle_type.h"
#include "lint/check.h"

namespace tickscope {

TypeChecks<ParticleType> particle_state_checks();
TypeChecks<ParticleType> particle_value_checks();
TypeChecks<ParticleType> flame_checks();
TypeChecks<ParticleType> particle_file_checks();

}  // namespace tickscope
