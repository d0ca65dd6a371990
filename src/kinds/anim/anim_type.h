// An AnimType: a flip-book effect (docs/engine/animations.md, section 1).
#pragma once

#include "model/keys/key_table.h"
#include "model/object_type.h"

namespace tickscope {

// What bouncing animations and voxel debris share (section 8).
struct ThrownType : ObjectType {
    Setting<bool> normalized, meteor;
    Setting<double> max_xy_velocity, min_z_velocity, elasticity, damage;
    Setting<Link> trailer, bounce_anim, expire_anim;
};

struct AnimType : ThrownType {
    static constexpr TypeKind kind = TypeKind::Anim;

    Setting<int> rate, start, end, loop_start, loop_end, loop_count;
    Setting<Integers> random_rate, random_loop_delay;
    Setting<bool> ping_pong, reverse, demand_load, bouncer;
    Setting<Link> next, spawns;
    Setting<int> trailer_separation;
    Setting<bool> translucent, alt_palette, use_cell_drawer, surface, tiled, veins;
    Setting<int> translucency, translucency_detail, detail_level, y_draw_offset, y_sort_adjust;

    std::optional<TypeId> attached_by;  // A structure that names it in a slot; one that poses it, if any does.
    bool is_posed = false;              // Some structure sets its stage, as a turret or a silo's level.

    ShapeFile file;      // The one drawn: F.
    ShapeFile measured;  // The one found as its art is read: M.
};

const KeyTable<AnimType>& anim_keys();

}  // namespace tickscope
