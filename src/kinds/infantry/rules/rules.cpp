#include "kinds/infantry/rules/checks.h"

namespace tickscope {

const KindRules& InfantryKind::rules() const {
    static const KindRules rules{
        .heading = unit_rules_heading,
        .each_type = type_checker<InfantryType>(
            type_inspected<InfantryType>,
            {unit_checks<InfantryType>(), soldier_sequence_checks(), soldier_behaviour_checks()}),
        .reports_unread_sections = true,
    };
    return rules;
}

}  // namespace tickscope
