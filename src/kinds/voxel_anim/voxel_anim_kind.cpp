#include "kinds/voxel_anim/voxel_anim_kind.h"
#include "kinds/anim/anim_calculations.h"
#include "kinds/anim/anim_idle_keys.h"
#include "timing/approximate_paths.h"

namespace tickscope {

void VoxelAnimKind::read_types(TypeReader& reader) const { reader.read_all(facts.id, voxel_anim_keys()); }

std::vector<Citation> VoxelAnimKind::values(const Mod& mod, int index) const {
    return voxel_anim_keys().values_in(mod.type<VoxelAnimType>(index));
}

std::vector<Companion> VoxelAnimKind::companions(const Mod& mod, int index, TypeId /*subject*/) const {
    const VoxelAnimType& type = mod.type<VoxelAnimType>(index);
    std::vector<Companion> all{&type.trailer, &type.bounce_anim, &type.expire_anim};
    if (*type.meteor && type.has_spawns()) all.emplace_back(&type.spawns);
    return all;
}

IdleKeys idle_keys_of(const VoxelAnimType& type) {
    IdleKeys idle;
    if (*type.meteor) {
        add_idle_spawn_keys(idle, type);
        idle.add(type.max_z_velocity, "a meteor falls at MinZVel. It acts only without IsMeteor=yes.");
    } else {
        idle.add(type.spawns, "only a meteor makes its Spawns. Write IsMeteor=yes.", Severity::Warning);
    }
    return idle;
}

std::vector<TypeNote> VoxelAnimKind::notes(const Mod& mod, int index) const {
    const VoxelAnimType& type = mod.type<VoxelAnimType>(index);
    return idle_keys_of(type).as_notes(type.id);
}

void VoxelAnimKind::explain(Worksheet& sheet, int index) const {
    const VoxelAnimType& type = sheet.mod.type<VoxelAnimType>(index);
    sheet.add_unused_normalized(
        type.normalized,
        "Debris has no pictures and no delay. Its path is the same at every game speed, with or without Normalized.");
    Calculation& flight = sheet.add_duration("flight-length", "The flight", [&](const Calc& calc) {
        sheet.simulation.start(calc);
        calc.decide("It flies until Duration runs out, or it settles").from(type.duration, type.elasticity);
        if (type.spawns->index && !*type.meteor)
            calc.decide("It makes no {}", type.spawns->name)
                .because("Only a meteor makes its Spawns.")
                .from(type.spawns, type.meteor);
        if (type.trailer->index) {
            calc.decide("It drops {} on every second game frame", type.trailer->name)
                .because("That goes by the game's clock. Debris has no TrailerSeperation.")
                .from(type.trailer);
        }
        note_approximate_path(calc, sheet.mod.engine);
        return sheet.lifetime(calc);
    });
    flight.caveat = path_caveat(sheet.mod.engine);
    if (*type.meteor) add_spawn_count(sheet, type);
}

}  // namespace tickscope
