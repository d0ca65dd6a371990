// Particle systems: the emitters that make particles and give them their turns (docs/engine/particle-systems.md).
#pragma once

#include "explain/worksheet.h"
#include "kinds/particle_system/particle_system_type.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/playback.h"

namespace tickscope {

class ParticleSystemKind final : public PlayedKind {
public:
    ParticleSystemKind()
        : PlayedKind({.id = TypeKind::ParticleSystem, .heading = "Particle systems", .guess_order = 5},
                     KeyIndex(particle_system_keys())) {}

    void read_types(TypeReader& reader) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    std::span<const WeaponRange> weapon_ranges(const Mod& mod, int index) const override;
    ScriptFields setup_fields() const override;
    Actions actions() const override { return {}; }
    bool aims_at_target(const Mod& mod, int index) const override;
    void add_controls(Controls& controls, const Playback& playback) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;

    // In particle_system_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;

    // In particle_system_calculations.cpp and rules/.
    void explain(Worksheet& sheet, int index) const override;
    const KindRules& rules() const override;
};

}  // namespace tickscope
