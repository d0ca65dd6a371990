// Keys that aircraft, infantry and vehicles read and never use.
#include "kinds/building/rules/shared.h"
#include "kinds/unit/rules/checks.h"

namespace tickscope {
namespace {

constexpr TypeCheck<UnitType> unit_key_table[]{
    {normalized_unused_rule,
     [](const Inspected& type, const UnitType& unit) {
         const Setting<bool>& normalized = unit.normalized;
         if (!*normalized) return;
         type.report(normalized, "{} does nothing: aircraft, infantry and vehicles never use it.",
                     key_and_value(normalized));
     }},
};

}  // namespace

TypeChecks<UnitType> unit_key_checks() { return unit_key_table; }

}  // namespace tickscope
