// Aircraft, infantry and vehicles, which are alike here: they are explained, and not played.
#pragma once

#include "explain/worksheet.h"
#include "lint/kind_rules.h"
#include "sim/kind.h"

namespace tickscope {

class UnitKind final : public Kind {
public:
    UnitKind(TypeKind id, std::string_view heading);

    void read_types(TypeReader& reader) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    void explain(Worksheet& sheet, int index) const override;
    const KindRules& rules() const override;
};

}  // namespace tickscope
