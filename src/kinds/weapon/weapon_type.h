// A WeaponType, as far as it starts a particle system or charges a turret (docs/engine/particle-systems.md, section 5).
#pragma once

#include "model/keys/key_table.h"
#include "model/object_type.h"

namespace tickscope {

struct WeaponType : ObjectType {
    static constexpr TypeKind kind = TypeKind::Weapon;

    Setting<Link> system;
    Setting<bool> fire_particles, spark_particles, railgun, charges;
    Setting<double> range, minimum_range;
    Setting<int> rate_of_fire;

    bool starts_system() const { return *fire_particles || *spark_particles || *railgun; }
};

const KeyTable<WeaponType>& weapon_keys();

}  // namespace tickscope
