// An AnimType: a flip-book effect (docs/engine/animations.md, section 1).
#pragma once

#include "model/keys/key_table.h"
#include "model/object_type.h"

namespace tickscope {

// What bouncing animations and voxel debris share (section 8).
struct ThrownType : ObjectType {
    Setting<bool> normalized, meteor;
    Setting<double> max_xy_velocity, min_z_velocity, elasticity, damage;
    Setting<Link> trailer, bounce_anim, expire_anim, spawns;
    Setting<int> spawn_count;

    bool has_spawns() const { return spawns->index && *spawn_count > 0; }
};

// That creating an animation creates others without end (spawn_cycles.h).
struct SpawnCycle {
    int next = 0;             // A type that it creates at once, on the way round.
    bool by_middle = false;   // Through MiddleAnims, and not StartAnims.
    bool leads_back = false;  // If not, it only leads into a cycle of other types.
};

struct AnimType : ThrownType {
    static constexpr TypeKind kind = TypeKind::Anim;

    Setting<int> rate, start, end, loop_start, loop_end, loop_count;
    Setting<Integers> random_rate, random_loop_delay;
    Setting<bool> ping_pong, reverse, demand_load, bouncer, burning_soldier;
    Setting<Link> next, warhead;
    Setting<int> trailer_separation, running_frames;
    Setting<bool> translucent, alt_palette, use_cell_drawer, surface, flat, tiled, veins;
    Setting<int> translucency, translucency_detail, detail_level, y_draw_offset, y_sort_adjust;

    // Only Vinifera reads these (docs/engine/other-engines.md, section 2).
    Setting<bool> shadow, needs_tiberium;
    Setting<int> damage_rate, explosion_damage, particle_count, z_adjust;
    Setting<Integers> middle_frames, particle_offset;
    Setting<Link> particle;
    Setting<std::string> layer;
    Setting<Links> start_anims, middle_anims, end_anims;
    Setting<Integers> start_counts, start_least, start_most, start_delays;
    Setting<Integers> middle_counts, middle_least, middle_most, middle_delays;
    Setting<Integers> end_counts, end_least, end_most, end_delays;
    std::optional<SpawnCycle> spawn_cycle;

    std::optional<TypeId> attached_by;  // A structure that names it in a slot; one that poses it, if any does.
    bool is_posed = false;              // Some structure sets its stage, as a turret or a silo's level.

    ShapeFile file;      // The one drawn: F.
    ShapeFile measured;  // The one found as its art is read: M.

    bool is_thrown() const { return *bouncer || *meteor; }
    bool has_damage_timer() const { return *damage_rate != -1; }
};

const KeyTable<AnimType>& anim_keys();

}  // namespace tickscope
