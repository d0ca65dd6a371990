#include "model/companions.h"

#include <set>

namespace tickscope {

std::vector<TypeId> types_played_with(const Mod& mod, TypeId subject) {
    std::vector<TypeId> types{subject};
    std::set<TypeId> seen{subject};
    const auto add = [&](const Setting<Link>& link) {
        if (!link->index) return;
        const TypeId type{link.key->format.names, *link->index};
        if (seen.insert(type).second) types.push_back(type);
    };
    const auto add_thrown = [&](const ThrownType& type) {
        for (const Setting<Link>* link : {&type.trailer, &type.bounce_anim, &type.expire_anim}) add(*link);
    };
    for (std::size_t next = 0; next < types.size();) {
        const auto [kind, index] = types[next++];
        if (kind == TypeKind::Building) {
            for (const Slot slot : slot_names.values()) {
                add(mod.buildings[index].attachment(slot).anim);
                add(mod.buildings[index].attachment(slot).damaged_anim);
            }
        } else if (kind == TypeKind::Anim) {
            add(mod.anims[index].next);
            add_thrown(mod.anims[index]);
        } else if (kind == TypeKind::VoxelAnim) {
            add_thrown(mod.voxel_anims[index]);
        } else if (kind == TypeKind::ParticleSystem) {
            add(mod.particle_systems[index].holds);
        } else if (kind == TypeKind::Particle && subject.kind == TypeKind::ParticleSystem) {
            add(mod.particles[index].next);
        }
    }
    return types;
}

}  // namespace tickscope
