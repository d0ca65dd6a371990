#include "kinds/building/production.h"
#include "formats/ini_values.h"

namespace tickscope {

std::string_view production_cue(const Calc& calc, const BuildingType& type, Slot slot) {
    const auto cue = [&](std::string_view words, const auto& cause, std::string_view reason = "") {
        calc.decide("{}", words).because("{}", reason).from(cause);
        return words;
    };
    constexpr std::string_view never = "Nothing in the game starts it";
    if (slot == Slot::PreProduction) {
        if (*type.construction_yard) {
            constexpr std::string_view words = "It is meant to start when the yard starts work";
            calc.decide("{}", words)
                .because("In the game that message seems never to arrive.")
                .from(type.construction_yard)
                .unconfirmed();
            return words;
        }
        return *type.refinery ? cue("It starts when a harvester begins to unload", type.refinery)
                              : cue(never, type.refinery, "That takes a construction yard or a refinery.");
    }
    if (*type.construction_yard) return cue("It starts when the yard's structure is placed", type.construction_yard);
    if (*type.weapons_factory) return cue("It starts when the door starts to open", type.weapons_factory);
    if (*type.unit_repair) return cue("It starts when the bay starts a repair", type.unit_repair);
    if (*type.refinery) return cue("It starts when a harvester has finished unloading", type.refinery);
    if (same_ignoring_case(*type.factory, "InfantryType"))
        return cue("It starts when a unit leaves the barracks", type.factory);
    if (means_no_type(*type.factory) || type.factory->empty())
        return cue(never, type.factory, "That takes a yard, a factory, a repair bay or a refinery.");
    return type.engine->any_factory_shows_production
               ? cue("It starts when its product leaves", type.factory, "With ts-patches, any factory starts it.")
               : cue(never, type.factory, "This kind of factory starts it only with ts-patches.");
}

}  // namespace tickscope
