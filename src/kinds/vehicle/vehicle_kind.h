// Vehicles. One that is drawn from an SHP walks, fires and dies; a voxel's model is not drawn (docs/engine/units.md).
#pragma once

#include "explain/worksheet.h"
#include "kinds/unit/unit_script.h"
#include "kinds/vehicle/vehicle_type.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/playback.h"

namespace tickscope {

class VehicleKind final : public PlayedKind {
public:
    VehicleKind()
        : PlayedKind({.id = TypeKind::Vehicle, .heading = "Vehicles", .timing_keys = 3, .stays_for_ever = true},
                     KeyIndex(vehicle_keys())) {}

    void read_types(TypeReader& reader) const override;
    void link_types(Mod& mod) const override;
    void find_files(Mod& mod, const ShapeFinder& finder) const override;
    void count_stand_ins(Mod& mod, StandInCounts& counts) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<const ShapeFile*> files(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    std::vector<TypeNote> notes(const Mod& mod, int index) const override;
    ScriptFields setup_fields() const override;
    Actions actions() const override;
    void set_up_as_in_vectors(Setup& setup) const override { leave_out_offspring(setup); }
    void add_controls(Controls& controls, const Playback& playback) const override;
    std::string stage_caption(const Mod& mod, int index) const override;
    std::optional<Sprite> thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                    SpriteArt& art) const override;
    void add_frame_roles(FrameRoleFinder& finder, int index) const override;

    // In vehicle_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;

    // In vehicle_calculations.cpp and vehicle_rules.cpp.
    void explain(Worksheet& sheet, int index) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;
    const KindRules& rules() const override;
};

// A Pace, which follows FiringSyncFrame1 and 2.
std::optional<double> walker_pace(const Calc& calc, const Firing& firing, TypeId unit);

// From the game frame in which it is destroyed to the one in which it goes.
inline Tick wreck_frames(const VehicleType& type) { return std::max<Tick>(*type.max_death_counter, 0) + 1; }

}  // namespace tickscope
