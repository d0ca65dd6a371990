// Warheads that spread particle systems. The model holds none of their keys.
#include "formats/ini_values.h"
#include "kinds/warhead/warhead_kind.h"

namespace tickscope {
namespace {

constexpr TypeCheck<Registration> warhead_table[]{
    {{"web-no-particle", Severity::Error, "Webby warhead has no Particle",
      "It crashes when it detonates, according to the manual. Not simulated.", Simulated::No},
     [](const Inspected& type, const Registration& /*known*/) {
         if (!type.is_set("Webby")) return;
         if (const IniEntry* particle = type.find("Particle").entry; particle && !means_no_type(particle->value))
             return;
         type.report_entry(type.find("Webby"),
                           "spreads a particle system, but there is no Particle, so the game crashes when it "
                           "detonates, according to the manual.");
     }},
};

const Registration* warhead_inspected(const Inspection& inspection, TypeId type) {
    return &inspection.mod->registry[type];
}

}  // namespace

const KindRules& WarheadKind::rules() const {
    static const KindRules rules{
        .heading = "Particle systems and weapons",
        .each_type = type_checker<Registration>(warhead_inspected, {warhead_table}),
    };
    return rules;
}

}  // namespace tickscope
