// Warheads. They are read and checked, and are played through a weapon.
#pragma once

#include "explain/worksheet.h"
#include "kinds/warhead/warhead_type.h"
#include "lint/kind_rules.h"
#include "sim/kind.h"

namespace tickscope {

class WarheadKind final : public Kind {
public:
    WarheadKind() : Kind({.id = TypeKind::Warhead}, KeyIndex(warhead_keys())) {}

    void read_types(TypeReader& reader) const override { reader.read_all(facts.id, warhead_keys()); }
    std::vector<Citation> values(const Mod& mod, int index) const override {
        return warhead_keys().values_in(mod.type<WarheadType>(index));
    }
    std::string what_to_select_instead(const Mod& mod, int index) const override {
        const std::vector<int>& weapons = mod.type<WarheadType>(index).weapons;
        return weapons.empty() ? "" : "its weapon, " + mod.registry[{TypeKind::Weapon, weapons.front()}].id;
    }
    void explain(Worksheet& /*sheet*/, int /*index*/) const override {}
    const KindRules& rules() const override;
};

}  // namespace tickscope
