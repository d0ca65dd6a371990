// Infantry: soldiers, whose actions are in the section that Sequence names (docs/engine/units.md).
#pragma once

#include "explain/worksheet.h"
#include "kinds/infantry/infantry_script.h"
#include "kinds/infantry/infantry_type.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/playback.h"

namespace tickscope {

class InfantryKind final : public PlayedKind {
public:
    InfantryKind()
        : PlayedKind({.id = TypeKind::Infantry, .heading = "Infantry", .timing_keys = 3, .stays_for_ever = true},
                     KeyIndex(infantry_keys())) {}

    void read_types(TypeReader& reader) const override;
    void link_types(Mod& mod) const override;
    void find_files(Mod& mod, const ShapeFinder& finder) const override;
    void count_stand_ins(Mod& mod, StandInCounts& counts) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<Citation> globals_read(const Mod& mod, int index) const override;
    std::vector<const ShapeFile*> files(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    const Setting<std::string>* actions_key(const Mod& mod, int index) const override;
    std::vector<TypeId> rests_on(const Mod& mod, int index) const override;
    std::vector<TypeNote> notes(const Mod& mod, int index) const override;
    ScriptFields setup_fields() const override;
    Actions actions() const override;
    void set_up_as_in_vectors(Setup& setup) const override { leave_out_offspring(setup); }
    std::optional<Sprite> thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                    SpriteArt& art) const override;
    void add_frame_roles(FrameRoleFinder& finder, int index) const override;

    // In soldier_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;

    // In infantry_calculations.cpp.
    void explain(Worksheet& sheet, int index) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;

    // In infantry_controls.cpp and rules/.
    void add_controls(Controls& controls, const Playback& playback) const override;
    const KindRules& rules() const override;
};

// A Pace: standing still, with a target.
std::optional<double> soldier_pace(const Calc& calc, const Firing& firing, TypeId unit);

// What the game leaves out of an action as it is written, to follow "Walk=8,6 ,6 ". Empty if nothing.
std::string misreading_of_action(std::string_view text);

}  // namespace tickscope
