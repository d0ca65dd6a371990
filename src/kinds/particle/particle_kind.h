// Particles: flames, smoke, gas, webs, sparks and railgun traces, each played without a system
// (docs/engine/particles.md).
#pragma once

#include "explain/worksheet.h"
#include "kinds/particle/particle_type.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/frame_roles.h"
#include "sim/playback.h"

namespace tickscope {

class ParticleKind final : public PlayedKind {
public:
    ParticleKind()
        : PlayedKind({.id = TypeKind::Particle, .heading = "Particles", .guess_order = 4, .timing_keys = 11},
                     KeyIndex(particle_keys())) {}

    void read_types(TypeReader& reader) const override;
    void find_files(Mod& mod, const ShapeFinder& finder) const override;
    void count_stand_ins(Mod& mod, StandInCounts& counts) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<Citation> globals_read(const Mod& mod, int index) const override;
    std::vector<const ShapeFile*> files(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    std::span<const WeaponRange> weapon_ranges(const Mod& mod, int index) const override;
    ScriptFields setup_fields() const override;
    Actions actions() const override { return {}; }
    bool has_path(const Mod& /*mod*/, int /*index*/) const override { return true; }
    void set_up_as_in_vectors(Setup& setup) const override;
    bool aims_at_target(const Mod& mod, int index) const override;

    // In particle_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;
    std::optional<Sprite> thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                    SpriteArt& art) const override;

    // In particle_controls.cpp, particle_calculations.cpp, particle_motions.cpp, particle_frame_roles.cpp and rules/.
    void add_controls(Controls& controls, const Playback& playback) const override;
    void explain(Worksheet& sheet, int index) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;
    void add_frame_roles(FrameRoleFinder& finder, int index) const override;
    const KindRules& rules() const override;
};

}  // namespace tickscope
