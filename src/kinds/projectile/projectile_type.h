// What a weapon fires (docs/engine/weapons.md, section 1).
#pragma once

#include "model/keys/key_table.h"
#include "model/object_type.h"

namespace tickscope {

struct ProjectileType : ObjectType {
    static constexpr TypeKind kind = TypeKind::Projectile;

    Setting<int> turn_rate, cluster, acceleration;
    Setting<bool> inviso, arcing, floater, degenerates;
    Setting<double> elasticity;
    Setting<int> anim_low, anim_high, anim_rate;
    Setting<bool> rotates, anim_palette;
    Setting<Link> trailer;
    // These are read only to say that they are not modelled.
    Setting<bool> bouncy, inaccurate, dropping, airburst, splits, ranged, voxel;

    ShapeFile file;
    std::vector<int> weapons;  // Those that name it.

    bool homes() const { return !*inviso && *turn_rate > 0; }
    bool falls() const { return !*inviso && *turn_rate <= 0; }
    bool animates() const { return *anim_low != 0 || *anim_high != 0; }
};

const KeyTable<ProjectileType>& projectile_keys();

}  // namespace tickscope
