// Weapons. They are read and checked, and cannot be selected.
#pragma once

#include "explain/worksheet.h"
#include "kinds/weapon/weapon_type.h"
#include "lint/kind_rules.h"
#include "sim/kind.h"

namespace tickscope {

class WeaponKind final : public Kind {
public:
    WeaponKind() : Kind({.id = TypeKind::Weapon, .guess_order = 3}, KeyIndex(weapon_keys())) {}

    void read_types(TypeReader& reader) const override;
    void link_types(Mod& mod) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::string what_to_select_instead(const Mod& mod, int index) const override;
    void explain(Worksheet& /*sheet*/, int /*index*/) const override {}
    const KindRules& rules() const override;
};

}  // namespace tickscope
