// A particle's calculations, and the parts of them that its system shows too.
#pragma once

#include "explain/worksheet.h"
#include "kinds/particle/particle_type.h"

namespace tickscope {

void add_particle_interval(Worksheet& sheet, const ParticleType& type, std::string title);

// Steps for a wind or a colour list that makes it unpredictable, or stops the game, and for a path that is
// approximate.
void note_particle_hazards(const Calc& calc, const Mod& mod, const ParticleType& type);

void note_particle_palette(Worksheet& sheet, const ParticleType& type);

}  // namespace tickscope
