// Which frame of which file a structure shows (docs/engine/structures.md, section 7).
#pragma once

#include "kinds/building/building_type.h"
#include "model/globals.h"
#include "timing/calc.h"

namespace tickscope {

bool is_damaged(const Calc& calc, const Globals& globals, const BuildingType& type, int hit_points);

// What damage adds to the stage in the active, aux1 and aux2 sequences.
int damage_offset(const Calc& calc, const BuildingType& type);

struct StructurePose {
    Sequence sequence = Sequence::Idle;
    ArtFrame stage = 0;
    bool damaged = false;
    bool selling = false;
    std::optional<ArtFrame> door_frame;  // While a gate, or a factory's door, is not shut.
    bool through_roof = false;
    bool hidden = false;  // By HideDuringSpecialAnim.
};

// A picture with its shadow, from a file whose second half is shadows.
struct ShadowedFrame {
    const ShapeFile* file = nullptr;
    ArtFrame asked = 0;  // Before the cap.
    ArtFrame picture = nothing_drawn;
    ArtFrame shadow = nothing_drawn;
};

enum class Cap { AtHalf, None };

ShadowedFrame shadowed_frame(const Calc& calc, const ShapeFile& file, ArtFrame asked, Cap cap);
ShadowedFrame structure_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose);

// What a factory draws while its door is not shut, from back to front.
struct ReleaseFrames {
    ShadowedFrame under_door;
    ShadowedFrame body;  // DeployingAnim, or without that file the usual picture.
    ShadowedFrame door;
};

// `usual` is from structure_frame. Empty unless it is releasing a vehicle.
std::optional<ReleaseFrames> release_frames(const Calc& calc, const BuildingType& type, const StructurePose& pose,
                                            const ShadowedFrame& usual);

}  // namespace tickscope
