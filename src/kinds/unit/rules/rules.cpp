#include "kinds/unit/rules/checks.h"
#include "kinds/unit/unit_kind.h"

namespace tickscope {
namespace {

const UnitType* unit_inspected(const Inspection& inspection, TypeId type) {
    return &inspection.mod->types<UnitType>(type.kind)[type.index];
}

}  // namespace

const KindRules& UnitKind::rules() const {
    static const KindRules rules{
        .heading = "Units",
        .each_type = type_checker<UnitType>(unit_inspected, {unit_key_checks()}),
    };
    return rules;
}

}  // namespace tickscope
