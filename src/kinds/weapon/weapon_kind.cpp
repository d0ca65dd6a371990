#include "kinds/weapon/weapon_kind.h"

#include "base/narrow.h"
#include "kinds/particle_system/particle_system_type.h"

namespace tickscope {

void WeaponKind::read_types(TypeReader& reader) const { reader.read_all(facts.id, weapon_keys()); }

void WeaponKind::link_types(Mod& mod) const {
    for (int index = 0; const WeaponType& weapon : mod.types<WeaponType>()) {
        const TypeId id{facts.id, index++};
        if (!weapon.starts_system() || !weapon.system->index) continue;
        const WeaponRange range{id,
                                {TypeKind::ParticleSystem, *weapon.system->index},
                                truncate32(*weapon.minimum_range * leptons_per_cell),
                                truncate32(*weapon.range * leptons_per_cell),
                                weapon.range};
        ParticleSystemType& system = mod.types_to_fill<ParticleSystemType>()[range.starts.index];
        system.fired_by.push_back(range);
        if (const auto held = particle_held_by(mod, system))
            mod.types_to_fill<ParticleType>()[*held].fired_by.push_back(range);
    }
}

std::vector<Citation> WeaponKind::values(const Mod& mod, int index) const {
    return weapon_keys().values_in(mod.type<WeaponType>(index));
}

std::string WeaponKind::what_to_select_instead(const Mod& mod, int index) const {
    const std::string& system = mod.type<WeaponType>(index).system->name;
    return system.empty() ? "" : "its particle system, " + system;
}

}  // namespace tickscope
