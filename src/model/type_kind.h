// The kinds of type that the rules define, in the order in which one pass reads them.
#pragma once

#include <array>
#include <compare>

#include "base/names.h"

namespace tickscope {

enum class TypeKind {
    House,
    SuperWeapon,
    Anim,
    Building,
    Aircraft,
    Vehicle,
    Infantry,
    Weapon,
    Projectile,
    Warhead,
    Terrain,
    Smudge,
    Overlay,
    Particle,
    ParticleSystem,
    VoxelAnim,
    Tiberium
};

inline constexpr std::size_t type_kind_count = 17;

inline constexpr Names<TypeKind, type_kind_count> type_kind_names{
    "house",           "superweapon", "anim",    "building", "aircraft", "vehicle", "infantry",
    "weapon",          "projectile",  "warhead", "terrain",  "smudge",   "overlay", "particle",
    "particle-system", "voxel-anim",  "tiberium"};

// The rules section that lists each kind. Projectiles have none.
inline constexpr Names<TypeKind, type_kind_count> type_list_names{
    "Houses",        "SuperWeaponTypes", "Animations",
    "BuildingTypes", "AircraftTypes",    "VehicleTypes",
    "InfantryTypes", "Weapons",          "",
    "Warheads",      "TerrainTypes",     "SmudgeTypes",
    "OverlayTypes",  "Particles",        "ParticleSystems",
    "VoxelAnims",    "Tiberiums"};

// An animation's own section is in the art. Every other kind's is in the rules.
constexpr bool has_section_in_art(TypeKind kind) { return kind == TypeKind::Anim; }

struct TypeId {
    TypeKind kind = TypeKind::Building;
    int index = 0;
    auto operator<=>(const TypeId&) const = default;
};

}  // namespace tickscope
