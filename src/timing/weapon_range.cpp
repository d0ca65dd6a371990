#include "timing/weapon_range.h"

#include <utility>

#include "base/narrow.h"

namespace tickscope {
namespace {

WeaponRange range_of_weapon(const Mod& mod, int index) {
    const WeaponType& weapon = mod.weapons[index];
    return {index, truncate32(*weapon.minimum_range * leptons_per_cell), truncate32(*weapon.range * leptons_per_cell)};
}

std::optional<int> system_started_by(const WeaponType& weapon) {
    return weapon.starts_system() ? weapon.system->index : std::nullopt;
}

}  // namespace

std::vector<WeaponRange> weapon_ranges(const Mod& mod, TypeId type) {
    std::vector<WeaponRange> ranges;
    for (int index = 0; std::cmp_less(index, mod.weapons.size()); ++index) {
        const auto system = system_started_by(mod.weapons[index]);
        if (!system) continue;
        const bool fires_it = type.kind == TypeKind::Particle
                                  ? mod.particle_held_by(mod.particle_systems[*system]) == type.index
                                  : type == TypeId{TypeKind::ParticleSystem, *system};
        if (fires_it) ranges.push_back(range_of_weapon(mod, index));
    }
    return ranges;
}

std::vector<std::vector<WeaponRange>> weapon_ranges_of_particles(const Mod& mod) {
    std::vector<std::vector<WeaponRange>> ranges(mod.particles.size());
    for (int index = 0; std::cmp_less(index, mod.weapons.size()); ++index) {
        const auto system = system_started_by(mod.weapons[index]);
        const auto held = system ? mod.particle_held_by(mod.particle_systems[*system]) : std::nullopt;
        if (held) ranges[*held].push_back(range_of_weapon(mod, index));
    }
    return ranges;
}

}  // namespace tickscope
