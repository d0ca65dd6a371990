// Voxel animations: debris that flies and bounces. Its model is not drawn (docs/engine/animations.md, section 8).
#pragma once

#include "explain/worksheet.h"
#include "kinds/anim/anim_script.h"
#include "kinds/voxel_anim/voxel_anim_type.h"
#include "lint/idle_keys.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/kind.h"
#include "sim/playback.h"

namespace tickscope {

IdleKeys idle_keys_of(const VoxelAnimType& type);

class VoxelAnimKind final : public PlayedKind {
public:
    VoxelAnimKind()
        : PlayedKind({.id = TypeKind::VoxelAnim,
                      .heading = "Voxel animations",
                      .guess_order = 6,
                      .stage_caption = "A stand-in: voxels are not drawn"},
                     KeyIndex(voxel_anim_keys())) {}

    void read_types(TypeReader& reader) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    void explain(Worksheet& sheet, int index) const override;
    std::vector<TypeNote> notes(const Mod& mod, int index) const override;
    ScriptFields setup_fields() const override { return {&velocity_field}; }
    Actions actions() const override { return {}; }
    bool has_path(const Mod& /*mod*/, int /*index*/) const override { return true; }
    void add_controls(Controls& controls, const Playback& /*playback*/) const override { controls.seed(); }
    std::vector<Motion> motions(const Mod& /*mod*/, int /*index*/) const override { return {}; }

    // In voxel_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;

    const KindRules& rules() const override;
};

}  // namespace tickscope
