// Weapons: the reload, the muzzle flash, the projectile and the explosion (docs/engine/weapons.md).
#pragma once

#include "explain/worksheet.h"
#include "kinds/weapon/weapon_script.h"
#include "kinds/weapon/weapon_type.h"
#include "lint/kind_rules.h"
#include "sim/controls.h"
#include "sim/playback.h"

namespace tickscope {

class WeaponKind final : public PlayedKind {
public:
    WeaponKind()
        : PlayedKind({.id = TypeKind::Weapon, .heading = "Weapons", .guess_order = 3, .stays_for_ever = true},
                     KeyIndex(weapon_keys())) {}

    void read_types(TypeReader& reader) const override;
    void link_types(Mod& mod) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<Citation> globals_read(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    std::vector<TypeId> rests_on(const Mod& mod, int index) const override;
    ScriptFields setup_fields() const override;
    Actions actions() const override { return {}; }
    void set_up_as_in_vectors(Setup& setup) const override { leave_out_offspring(setup); }
    bool aims_at_target(const Mod& /*mod*/, int /*index*/) const override { return true; }
    Coord target_in(const Mod& mod, int index, const Setup& setup) const override;
    void aim(Setup& setup, Coord target) const override;
    bool has_path(const Mod& mod, int index) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;

    // In weapon_actor.cpp.
    OrHalt<AnyActor> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const override;
    std::vector<TraceColumn> columns() const override;

    // In not_modelled.cpp.
    std::string stage_caption(const Mod& mod, int index) const override;
    std::vector<TypeNote> notes(const Mod& mod, int index) const override;

    // In weapon_controls.cpp, weapon_calculations.cpp and rules/.
    void add_controls(Controls& controls, const Playback& playback) const override;
    void explain(Worksheet& sheet, int index) const override;
    const KindRules& rules() const override;
};

// Of a weapon that very many units carry, only the first are timed.
std::span<const Carrier> carriers_timed(const WeaponType& weapon);

// Whatever the weapon uses that is not modelled, each as a few words.
std::vector<std::string> not_modelled_in(const Mod& mod, const WeaponType& weapon);

// A switch for a flag of the setup.
void add_switch(Controls& controls, const DefaultedField<bool>& field, std::string_view label, std::string_view hint);

}  // namespace tickscope
