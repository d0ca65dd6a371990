// The distances at which a particle or a particle system is really fired (docs/engine/particle-systems.md, section 5).
#pragma once

#include "model/mod.h"

namespace tickscope {

struct WeaponRange {
    int weapon = 0;
    Leptons nearest = 0, farthest = 0;
};

// Empty for any other kind of type.
std::vector<WeaponRange> weapon_ranges(const Mod& mod, TypeId type);

// The same for every particle at once, by its index.
std::vector<std::vector<WeaponRange>> weapon_ranges_of_particles(const Mod& mod);

}  // namespace tickscope
