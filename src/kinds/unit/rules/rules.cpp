// The rules of aircraft, and one on the abilities of anything that can be promoted.
#include "kinds/unit/aircraft_kind.h"
#include "kinds/unit/rules/shared.h"

namespace tickscope {
namespace {

void check_ability_list(const Inspected& type, std::string_view key) {
    const Written list = type.find(key);
    if (!list.entry) return;
    std::vector<std::string> meant;
    std::string_view lost;
    for (const std::string_view ability : split(list.entry->value, ',')) {
        if (trimmed(ability).empty()) continue;
        if (lost.empty() && is_blank(ability.front())) lost = trimmed(ability);
        meant.emplace_back(trimmed(ability));
    }
    if (lost.empty()) return;
    const std::string value = joined(meant, ",");
    type.report_entry(list,
                      text_of("has a space before {}, so that ability is lost. The game does not trim the entries.",
                              excerpt(lost)))
        .fix(Fix{text_of("Write {}={}", key, value), {replacing(*list.file, list.entry->value, value)}});
}

constexpr ModCheck ability_table[]{
    {{"ability-space", Severity::Warning, "Space in a list of abilities",
      "A space after a comma in `VeteranAbilities` or `EliteAbilities` loses that ability."},
     [](Inspection& inspection, const Rule& rule) {
         for (const TypeKind kind : {TypeKind::Building, TypeKind::Aircraft, TypeKind::Vehicle, TypeKind::Infantry}) {
             for (const Inspected& type : inspection.types(kind, rule)) {
                 check_ability_list(type, "VeteranAbilities");
                 check_ability_list(type, "EliteAbilities");
             }
         }
     }},
};

}  // namespace

const KindRules& AircraftKind::rules() const {
    static const KindRules rules{
        .heading = unit_rules_heading,
        .each_type = type_checker<AircraftType>(type_inspected<AircraftType>, {unit_checks<AircraftType>()}),
        .whole_mod = {ability_table},
        .reports_unread_sections = true,
    };
    return rules;
}

}  // namespace tickscope
