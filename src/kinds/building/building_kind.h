// Structures, with their sequences, buildup, doors and attached animations (docs/engine/structures.md).
#pragma once

#include "explain/worksheet.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/frame_roles.h"
#include "sim/kind.h"
#include "sim/playback.h"

namespace tickscope {

class BuildingKind final : public PlayedKind {
public:
    BuildingKind();

    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<Citation> globals_read(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    std::vector<TypeId> also_needs(const Mod& mod, int index, const Script& script) const override;
    std::optional<std::string> line_to_reach(const Mod& mod, int index, const Key& global) const override;
    std::vector<TypeNote> notes(const Mod& mod, int index) const override;
    ScriptFields setup_fields() const override;
    Actions actions() const override;
    Tick clock_at(const Setup& setup, Tick frame) const override;

    // In building_reader.cpp.
    void read_types(TypeReader& reader) const override;
    void link_types(Mod& mod) const override;

    // In building_files.cpp.
    void find_files(Mod& mod, const ShapeFinder& finder) const override;
    void count_stand_ins(Mod& mod, StandInCounts& counts) const override;
    std::vector<const ShapeFile*> files(const Mod& mod, int index) const override;
    std::string_view picture_name(const Mod& mod, int index) const override;

    // In structure_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;
    std::vector<std::string_view> traced_slots(const Mod& mod, int index) const override;

    // In structure_sprites.cpp.
    const Picture* footprint(const Mod& mod, int index, SpriteArt& art) const override;
    std::optional<Sprite> thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                    SpriteArt& art) const override;

    // In building_controls.cpp, building_calculations.cpp, building_motions.cpp, building_frame_roles.cpp and rules/.
    void add_controls(Controls& controls, const Playback& playback) const override;
    void explain(Worksheet& sheet, int index) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;
    void add_frame_roles(FrameRoleFinder& finder, int index) const override;
    const KindRules& rules() const override;
};

}  // namespace tickscope
