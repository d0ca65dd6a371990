// What a scenario's events do to a structure's attachments (docs/engine/structures.md, section 10).
#include <utility>

#include "kinds/building/attachments.h"
#include "kinds/building/production.h"

namespace tickscope {

OrHalt<void> Attachments::apply(const Host& host, const Event& event) {
    if (event.is(power_action)) return set_power(host, *event.fields[power_field]);
    if (event.is(pre_production_action)) return produce(host, Slot::PreProduction);
    if (event.is(production_action)) return produce(host, Slot::Production);
    if (event.is(repair_start_action) || event.is(repair_stop_action))
        return set_repairing(host, event.is(repair_start_action));
    if (event.is(discharge_action)) {
        if (charge_) return end_charge(host, "The weapon has fired.");
        host.calc.decide("The shot changes nothing").because("There is no charge to end.");
    }
    if (event.is(charge_action)) has_new_target_ = true;
    if (event.is(storage_action)) stored_ = *event.fields[stored_field];
    if (event.is(facing_action)) set_facing(host, *event.fields[facing_field]);
    return {};
}

OrHalt<void> Attachments::produce(const Host& host, Slot slot) {
    const bool is_yard = *host.type.construction_yard;
    if (is_yard && slot == Slot::Production)
        slots_.empty(host, Slot::PreProduction, "The yard's structure has been placed.");
    if (host.type.names_slot(slot)) production_cue(slots_.note(host, slot), host.type, slot);
    return slots_.fill(host, slot, is_yard && host.damaged,
                       is_yard ? "A yard takes the form that fits its health."
                               : "Except on a yard, a production animation starts healthy.");
}

OrHalt<void> Attachments::set_repairing(const Host& host, bool repairing) {
    if (!*host.type.unit_repair) {
        host.calc.decide("The repair is ignored")
            .because("Only a structure with UnitRepair=yes repairs units.")
            .from(host.type.unit_repair);
        return {};
    }
    if (std::exchange(repairing_, repairing) == repairing) {
        host.calc.decide("The event changes nothing")
            .because("The bay is {} a unit.", repairing ? "already repairing" : "not repairing");
        return {};
    }
    const std::string_view why = repairing ? "The bay starts a repair, always in the healthy form."
                                           : "The repair is over. A bay always asks for the healthy form.";
    if (repairing) {
        TICKSCOPE_TRY(slots_.fill(host, Slot::Production, false, why));
        TICKSCOPE_TRY(slots_.fill(host, Slot::Special, false, why));
        slots_.empty(host, Slot::Active, "The bay starts a repair.");
        return {};
    }
    for (const Slot slot : {Slot::Production, Slot::SpecialTwo}) slots_.empty(host, slot, "The repair is over.");
    TICKSCOPE_TRY(slots_.fill(host, Slot::SpecialThree, false, why));
    return slots_.fill(host, Slot::Active, false, why);
}

}  // namespace tickscope
