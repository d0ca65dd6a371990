// Animations: flip-book effects, which other kinds leave behind or attach to themselves (docs/engine/animations.md).
#pragma once

#include "explain/worksheet.h"
#include "kinds/anim/anim_type.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/frame_roles.h"
#include "sim/kind.h"
#include "sim/playback.h"

namespace tickscope {

class AnimKind final : public PlayedKind {
public:
    AnimKind()
        : PlayedKind({.id = TypeKind::Anim, .heading = "Animations", .guess_order = 1, .timing_keys = 12},
                     KeyIndex(anim_keys())) {}

    void read_types(TypeReader& reader) const override;
    void link_types(Mod& mod) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    std::vector<TypeId> also_needs(const Mod& mod, int index, const Script& script) const override;
    ScriptFields setup_fields() const override;
    Actions actions() const override;
    bool has_path(const Mod& mod, int index) const override { return mod.type<AnimType>(index).is_thrown(); }
    void set_up_as_in_vectors(Setup& setup) const override;
    void add_controls(Controls& controls, const Playback& playback) const override;

    // In anim_files.cpp.
    void find_files(Mod& mod, const ShapeFinder& finder) const override;
    void count_stand_ins(Mod& mod, StandInCounts& counts) const override;
    std::vector<const ShapeFile*> files(const Mod& mod, int index) const override;
    const ShapeFile* measured_file(const Mod& mod, int index) const override;
    KeyChanges keys_to_pin(const Mod& mod, int index, const Mod& linked, int copy) const override;

    // In anim_idle_keys.cpp.
    std::vector<TypeNote> notes(const Mod& mod, int index) const override;

    // In anim_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;
    std::optional<Sprite> thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                    SpriteArt& art) const override;

    // In anim_calculations.cpp, anim_motions.cpp, anim_frame_roles.cpp and rules/.
    void explain(Worksheet& sheet, int index) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;
    void add_frame_roles(FrameRoleFinder& finder, int index) const override;
    const KindRules& rules() const override;
};

}  // namespace tickscope
