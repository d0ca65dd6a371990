// The tables of rules about particle systems and the particles that they hold, by topic.
#pragma once

#include "kinds/particle_system/particle_system_type.h"
#include "lint/check.h"

namespace tickscope {

TypeChecks<ParticleSystemType> emitter_checks();
ModChecks held_particle_checks();

}  // namespace tickscope
