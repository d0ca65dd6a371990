// Terrain: trees and rocks, of which some animate (docs/engine/units.md, section 7).
#pragma once

#include "explain/worksheet.h"
#include "kinds/terrain/terrain_type.h"
#include "kinds/weapon/weapon_script.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/playback.h"

namespace tickscope {

inline constexpr DrawField rolls_field{"rolls", 0, 999999};

class TerrainKind final : public PlayedKind {
public:
    TerrainKind()
        : PlayedKind({.id = TypeKind::Terrain, .heading = "Terrain", .stays_for_ever = true},
                     KeyIndex(terrain_keys())) {}

    void read_types(TypeReader& reader) const override { reader.read_all(facts.id, terrain_keys()); }
    void find_files(Mod& mod, const ShapeFinder& finder) const override;
    void count_stand_ins(Mod& mod, StandInCounts& counts) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<const ShapeFile*> files(const Mod& mod, int index) const override;
    ScriptFields setup_fields() const override { return {&rolls_field}; }
    Actions actions() const override { return {}; }
    void add_controls(Controls& controls, const Playback& /*playback*/) const override { controls.seed(); }
    std::string stage_caption(const Mod& mod, int index) const override;
    std::optional<Sprite> thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                    SpriteArt& art) const override;
    void add_frame_roles(FrameRoleFinder& finder, int index) const override;

    // In terrain_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;

    // In terrain_calculations.cpp and terrain_rules.cpp.
    void explain(Worksheet& sheet, int index) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;
    const KindRules& rules() const override;
};

inline PaletteId palette_of(const TerrainType& type) {
    return *type.spawns_tiberium ? PaletteId::Tiberium : PaletteId::Terrain;
}

// For one that steps with SpawnsTiberium and no file.
std::unexpected<Halt> stop_without_art(const Calc& calc, const TerrainType& type);

}  // namespace tickscope
