// A vehicle type (docs/engine/units.md, section 5). A key that is not written holds its worked-out default.
#pragma once

#include "kinds/unit/picture_layout.h"
#include "kinds/unit/unit_type.h"

namespace tickscope {

struct VehicleType : UnitType {
    static constexpr TypeKind kind = TypeKind::Vehicle;
    static constexpr int no_sync = -1;

    Setting<int> walk_frames, firing_frames, death_frames, standing_frames, death_rate;
    Setting<int> facings, turret_facings;
    Setting<int> start_turret, start_walk, start_stand, start_firing, start_death, max_death_counter;
    Setting<int> sync_1, sync_2;
    Setting<bool> voxel, turret, limpet, jellyfish, small_visceroid, large_visceroid;

    ShapeFile file;

    bool is_visceroid() const { return *small_visceroid || *large_visceroid; }
    // It shows one picture a game frame, whatever it does.
    bool is_creature() const { return !*voxel && (*limpet || *jellyfish || is_visceroid()); }
    // Whether the keys above lay out its pictures.
    bool is_walker() const { return !*voxel && !is_creature(); }

    int firing_pictures() const { return is_walker() ? *firing_frames : 0; }
    int death_pictures() const { return is_walker() ? *death_frames : 0; }
    Ticks death_delay() const { return std::max(*death_rate, 1); }
    ArtFrame first_turret_picture() const { return *start_turret == -1 ? 8 * *walk_frames : *start_turret; }
    int sync_at(int burst_position) const;
    // The pictures in one pass of a creature's loop.
    int creature_pictures() const;
};

// A visceroid has three runs, which start this far apart.
inline constexpr int visceroid_stride = 30;

const KeyTable<VehicleType>& vehicle_keys();

// After each pass that reads its art.
void work_out_defaults(VehicleType& type, bool is_first_pass);

inline constexpr std::string_view turret_run = "Turret";
PictureRuns pictures_shown(const VehicleType& type);

}  // namespace tickscope
