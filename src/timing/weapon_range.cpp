#include "timing/weapon_range.h"

#include <utility>

#include "base/narrow.h"

namespace tickscope {

std::vector<WeaponRange> weapon_ranges(const Mod& mod, TypeId type) {
    std::vector<WeaponRange> ranges;
    for (int index = 0; std::cmp_less(index, mod.weapons.size()); ++index) {
        const WeaponType& weapon = mod.weapons[index];
        const auto system = weapon.system->index;
        if (!system || !weapon.starts_system()) continue;
        const bool fires_it = type.kind == TypeKind::Particle
                                  ? mod.particle_held_by(mod.particle_systems[*system]) == type.index
                                  : type == TypeId{TypeKind::ParticleSystem, *system};
        if (!fires_it) continue;
        ranges.push_back({index, truncate32(*weapon.minimum_range * leptons_per_cell),
                          truncate32(*weapon.range * leptons_per_cell)});
    }
    return ranges;
}

}  // namespace tickscope
