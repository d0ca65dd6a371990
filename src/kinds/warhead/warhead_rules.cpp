// Warheads: their list of explosions, and those that spread particle systems.
#include "formats/ini_values.h"
#include "kinds/warhead/list_space.h"
#include "kinds/warhead/warhead_kind.h"

namespace tickscope {
namespace {

constexpr TypeCheck<WarheadType> warhead_table[]{
    {{"web-no-particle", Severity::Error, "Webby warhead has no Particle",
      "It crashes when it detonates, according to the manual. Not simulated.", Simulated::No},
     [](const Inspected& type, const WarheadType& /*warhead*/) {
         if (!type.is_set("Webby")) return;
         if (const IniEntry* particle = type.find("Particle").entry; particle && !means_no_type(particle->value))
             return;
         type.report_entry(type.find("Webby"),
                           "spreads a particle system, but has no Particle, so the game crashes when it detonates, "
                           "according to the manual.");
     }},

    {list_space_rule,
     [](const Inspected& type, const WarheadType& warhead) {
         check_list_spaces(type, warhead.explosions, "that explosion is another, invisible, animation");
     }},
};

const WarheadType* warhead_inspected(const Inspection& inspection, TypeId type) {
    return &inspection.mod->type<WarheadType>(type.index);
}

}  // namespace

const KindRules& WarheadKind::rules() const {
    static const KindRules rules{
        .heading = "Particle systems and weapons",
        .each_type = type_checker<WarheadType>(warhead_inspected, {warhead_table}),
    };
    return rules;
}

}  // namespace tickscope
