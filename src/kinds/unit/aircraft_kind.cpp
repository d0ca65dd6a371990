#include "kinds/unit/aircraft_kind.h"
#include "kinds/unit/unit_parts.h"

namespace tickscope {
namespace {

const KeyTable<AircraftType>& aircraft_keys() {
    static const KeyTable<AircraftType> table = unit_key_table<AircraftType>({});
    return table;
}

}  // namespace

AircraftKind::AircraftKind()
    : Kind({.id = TypeKind::Aircraft,
            .heading = "Aircraft",
            .unplayed_title = "An aircraft's model is not drawn",
            .unplayed_reason = "The calculation gives its weapon's timing. Normalized has no effect here."},
           KeyIndex(aircraft_keys())) {}

void AircraftKind::read_types(TypeReader& reader) const { reader.read_all(facts.id, aircraft_keys()); }

void AircraftKind::link_types(Mod& mod) const {
    for (int index = 0; const AircraftType& type : mod.types<AircraftType>())
        link_weapons(mod, {facts.id, index++}, type, vehicle_pace,
                     "the reload alone: an aircraft paces its own shots, which is not modelled");
}

std::vector<Citation> AircraftKind::values(const Mod& mod, int index) const {
    return aircraft_keys().values_in(mod.type<AircraftType>(index));
}

std::vector<Companion> AircraftKind::companions(const Mod& mod, int index, TypeId /*subject*/) const {
    return weapons_of(mod.type<AircraftType>(index));
}

std::vector<Motion> AircraftKind::motions(const Mod& mod, int index) const {
    return weapon_motions(mod, {facts.id, index}, mod.type<AircraftType>(index));
}

void AircraftKind::explain(Worksheet& sheet, int index) const {
    const AircraftType& type = sheet.mod.type<AircraftType>(index);
    add_weapon_calculations(sheet, {facts.id, index}, type);
    sheet.add("model", "Its picture", [](const Calc& calc, Calculation& calculation) {
        calc.decide("An aircraft is a voxel model").because("It has no pictures to time.");
        calculation.summary = "Its model is not drawn";
    });
    add_normalized_effect(sheet, type);
}

}  // namespace tickscope
