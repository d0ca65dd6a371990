#include "play/kinds.h"

#include <tuple>

#include "kinds/anim/anim_kind.h"
#include "kinds/building/building_kind.h"
#include "kinds/infantry/infantry_kind.h"
#include "kinds/particle/particle_kind.h"
#include "kinds/particle_system/particle_system_kind.h"
#include "kinds/projectile/projectile_kind.h"
#include "kinds/terrain/terrain_kind.h"
#include "kinds/unit/aircraft_kind.h"
#include "kinds/vehicle/vehicle_kind.h"
#include "kinds/voxel_anim/voxel_anim_kind.h"
#include "kinds/warhead/warhead_kind.h"
#include "kinds/weapon/weapon_kind.h"

namespace tickscope {

std::span<const Kind* const> all_kinds() {
    static const std::tuple kinds{
        BuildingKind(), AnimKind(),    ParticleKind(), ParticleSystemKind(), VoxelAnimKind(),  AircraftKind(),
        InfantryKind(), VehicleKind(), TerrainKind(),  WeaponKind(),         ProjectileKind(), WarheadKind(),
    };
    static const auto list = std::apply([](const auto&... each) { return std::vector<const Kind*>{&each...}; }, kinds);
    return list;
}

std::span<const Kind* const> selectable_kinds() {
    static const auto list = [] {
        std::vector<const Kind*> selectable;
        std::ranges::copy_if(all_kinds(), std::back_inserter(selectable), &Kind::can_be_selected);
        return selectable;
    }();
    return list;
}

const KindTable& kind_table() {
    static const KindTable table = [] {
        KindTable by_id{};
        for (const Kind* kind : all_kinds()) by_id[static_cast<int>(kind->facts.id)] = kind;
        return by_id;
    }();
    return table;
}

const KeyIndex& keys_of(TypeKind kind) {
    static const KeyIndex none;
    return find_kind(kind) ? find_kind(kind)->keys : none;
}

}  // namespace tickscope
