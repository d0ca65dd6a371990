// A loaded mod: every type as the game would hold it once a scenario has started.
#pragma once

#include <deque>
#include <map>
#include <memory>

#include "model/layers/registry.h"
#include "model/shape_catalog.h"
#include "model/theater.h"
#include "model/types/anim_type.h"
#include "model/types/building_type.h"
#include "model/types/globals.h"
#include "model/types/particle_type.h"
#include "model/types/unit_type.h"
#include "model/types/voxel_anim_type.h"

namespace tickscope {

// SHP base names, in upper case, to frame counts.
using FrameCounts = std::map<std::string, int>;

struct ModOptions {
    Engine engine = Engine::OpenTs;
    std::string theater = "TEMPERATE";  // One that the rules lack gives their first.
    const ShapeCatalog* shapes = nullptr;
    bool assume_missing_shapes = false;
    FrameCounts stand_ins;  // Counts to assume instead of Tickscope's own guesses.
};

// Settings point into the mod's files and sources, so a mod never moves.
struct Mod {
    Mod(Layers files, const ModOptions& options);
    Mod(const Mod&) = delete;
    Mod& operator=(const Mod&) = delete;

    Layers layers;
    Diagnostics assumptions;  // About snippets with no type lists.
    Registry registry;
    std::deque<Source> sources;
    std::deque<Attachment> attachments;

    Engine engine;
    std::vector<Theater> theaters;
    Theater theater;
    std::vector<HouseColour> house_colours;
    Globals globals;

    // In the registry's order. `particles` ends with one more: the nameless type of a system without HoldsWhat.
    std::vector<BuildingType> buildings;
    std::vector<AnimType> anims;
    std::vector<VoxelAnimType> voxel_anims;
    std::vector<ParticleType> particles;
    std::vector<ParticleSystemType> particle_systems;
    std::vector<WeaponType> weapons;
    std::vector<UnitType> aircraft, infantry, vehicles;

    // For the subject kinds and weapons.
    const ObjectType& object(TypeId type) const;
    const UnitType& unit(TypeId type) const;
    // Every key that the type reads, with its value and origin.
    std::vector<Citation> values_of(TypeId type) const;
    // Whether a snippet's section was taken to be this type.
    bool is_inferred(TypeId type) const;
    // An index into `particles`. Empty for HoldsWhat=<none>.
    std::optional<int> particle_held_by(const ParticleSystemType& system) const;
};

using ModPointer = std::shared_ptr<const Mod>;

}  // namespace tickscope
