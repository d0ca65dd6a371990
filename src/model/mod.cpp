#include "model/mod.h"

#include "model/keys/key_tables.h"
#include "model/layers/snippets.h"
#include "model/rules_passes.h"
#include "model/shape_files.h"
#include "model/stand_in_counts.h"

namespace tickscope {

Mod::Mod(Layers files, const ModOptions& options)
    : layers(std::move(files)), assumptions(add_assumed_layer(layers)), registry(layers), engine(options.engine) {
    run_rules_passes(*this);
    theater = theater_called(theaters, options.theater);
    find_shape_files(*this, options.shapes);
    if (options.assume_missing_shapes) assume_missing_shapes(*this, options.stand_ins);
}

const UnitType& Mod::unit(TypeId type) const {
    if (type.kind == TypeKind::Aircraft) return aircraft[type.index];
    return (type.kind == TypeKind::Infantry ? infantry : vehicles)[type.index];
}

const ObjectType& Mod::object(TypeId type) const {
    switch (type.kind) {
    case TypeKind::Building: return buildings[type.index];
    case TypeKind::Anim: return anims[type.index];
    case TypeKind::VoxelAnim: return voxel_anims[type.index];
    case TypeKind::Particle: return particles[type.index];
    case TypeKind::ParticleSystem: return particle_systems[type.index];
    case TypeKind::Weapon: return weapons[type.index];
    default: return unit(type);
    }
}

std::vector<Citation> Mod::values_of(TypeId type) const {
    std::vector<Citation> values;
    switch (type.kind) {
    case TypeKind::Building:
        building_keys().append_values(buildings[type.index], values);
        for (const Slot slot : slot_names.values()) {
            attachment_keys(slot).append_values(buildings[type.index].attachment(slot), values);
        }
        break;
    case TypeKind::Anim: anim_keys().append_values(anims[type.index], values); break;
    case TypeKind::VoxelAnim: voxel_anim_keys().append_values(voxel_anims[type.index], values); break;
    case TypeKind::Particle: particle_keys().append_values(particles[type.index], values); break;
    case TypeKind::ParticleSystem: particle_system_keys().append_values(particle_systems[type.index], values); break;
    case TypeKind::Weapon: weapon_keys().append_values(weapons[type.index], values); break;
    default: unit_keys().append_values(unit(type), values);
    }
    return values;
}

bool Mod::is_inferred(TypeId type) const { return is_assumed(*registry[type].created_by.file); }

std::optional<int> Mod::particle_held_by(const ParticleSystemType& system) const {
    return system.holds.written() ? system.holds->index : std::optional(static_cast<int>(particles.size()) - 1);
}

}  // namespace tickscope
