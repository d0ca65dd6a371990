// Every key that Tickscope reads, by kind of type. To add one, add a member to the type and a row to its table.
#pragma once

#include <span>

#include "model/keys/key_table.h"
#include "model/types/anim_type.h"
#include "model/types/building_type.h"
#include "model/types/globals.h"
#include "model/types/particle_type.h"
#include "model/types/unit_type.h"
#include "model/types/voxel_anim_type.h"

namespace tickscope {

const KeyTable<BuildingType>& building_keys();
const KeyTable<Attachment>& attachment_keys(Slot slot);
const KeyTable<AnimType>& anim_keys();
const KeyTable<VoxelAnimType>& voxel_anim_keys();
const KeyTable<ParticleType>& particle_keys();
const KeyTable<ParticleSystemType>& particle_system_keys();
const KeyTable<WeaponType>& weapon_keys();
const KeyTable<UnitType>& unit_keys();
const KeyTable<Globals>& global_keys();

std::span<const Key* const> keys_of(TypeKind kind);
// Those of one exact name, which may be read from several sections.
std::span<const Key* const> keys_called(TypeKind kind, std::string_view name);

// The key that the author meant by `written`: the same, the same but for case, or a near miss. Null if none is close.
const Key* key_meant_by(TypeKind kind, std::string_view written);
const Key* global_key_meant_by(std::string_view written);

}  // namespace tickscope
