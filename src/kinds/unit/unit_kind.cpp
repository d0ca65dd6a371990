#include "kinds/unit/unit_kind.h"

#include "kinds/unit/unit_type.h"

namespace tickscope {

UnitKind::UnitKind(TypeKind id, std::string_view heading)
    : Kind({.id = id,
            .heading = heading,
            .unplayed_title = "Normalized has no effect here",
            .unplayed_reason =
                "Aircraft, infantry and vehicles load the key and never use it, so there is nothing to play."},
           KeyIndex(unit_keys())) {}

void UnitKind::read_types(TypeReader& reader) const { reader.read_all(facts.id, unit_keys()); }

std::vector<Citation> UnitKind::values(const Mod& mod, int index) const {
    return unit_keys().values_in(mod.types<UnitType>(facts.id)[index]);
}

void UnitKind::explain(Worksheet& sheet, int index) const {
    sheet.add_unused_normalized(sheet.mod.types<UnitType>(facts.id)[index].normalized,
                                "Aircraft, infantry and vehicles read Normalized from their art section, and nothing "
                                "in the game acts on it.");
}

}  // namespace tickscope
