// Warheads. Tickscope reads none of their keys, and has one rule about them.
#pragma once

#include "explain/worksheet.h"
#include "lint/kind_rules.h"
#include "sim/kind.h"

namespace tickscope {

class WarheadKind final : public Kind {
public:
    WarheadKind() : Kind({.id = TypeKind::Warhead}, KeyIndex()) {}

    void read_types(TypeReader& reader) const override { reader.create(facts.id, ObjectType()); }
    std::vector<Citation> values(const Mod& /*mod*/, int /*index*/) const override { return {}; }
    void explain(Worksheet& /*sheet*/, int /*index*/) const override {}
    const KindRules& rules() const override;
};

}  // namespace tickscope
