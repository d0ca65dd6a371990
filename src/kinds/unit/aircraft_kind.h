// Aircraft. Their weapons are timed, and they are not played.
#pragma once

#include "explain/worksheet.h"
#include "kinds/unit/unit_type.h"
#include "lint/kind_rules.h"
#include "sim/kind.h"

namespace tickscope {

struct AircraftType : UnitType {
    static constexpr TypeKind kind = TypeKind::Aircraft;
};

class AircraftKind final : public Kind {
public:
    AircraftKind();

    void read_types(TypeReader& reader) const override;
    void link_types(Mod& mod) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    std::vector<Motion> motions(const Mod& mod, int index) const override;
    void explain(Worksheet& sheet, int index) const override;
    const KindRules& rules() const override;
};

}  // namespace tickscope
