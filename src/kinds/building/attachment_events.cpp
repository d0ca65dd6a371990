// What a scenario's events do to a structure's attachments.
#include <utility>

#include "kinds/building/attachments.h"
#include "kinds/weapon/weapon_type.h"

namespace tickscope {

OrHalt<void> Attachments::apply(const Host& host, const Event& event, bool at_full_health) {
    if (event.is(power_action)) return set_power(host, *event.fields[power_field]);
    if (event.is(storage_action)) {
        stored_ = *event.fields[stored_field];
    } else if (event.is(facing_action)) {
        facing_ = *event.fields[facing_field];
        host.calc.decide("It faces direction {} of 32", facing_)
            .because("Without ChargeAnim=yes, that is the turret's stage.")
            .from(host.type.turret, host.type.charge_anim);
    } else if (event.is(discharge_action)) {
        if (charge_) note(host, Slot::Turret).decide("The turret loses its charge");
        charge_.reset();
    } else if (open_) {
        return do_business(host, event, at_full_health);
    } else {
        host.calc.decide("The event {} is ignored", event.action->name)
            .because("The structure is not open for business.");
    }
    return {};
}

OrHalt<void> Attachments::set_power(const Host& host, Power power) {
    const BuildingType& type = host.type;
    power_ = power;
    if (power_ == Power::Low && !minds_low_power(type)) {
        host.calc.decide("Low power changes nothing")
            .because("That takes Powered=yes, a negative Power, and TogglePower not switched off.")
            .from(type.powered, type.power, type.toggle_power);
    }
    for (const Slot slot : slot_names.values()) TICKSCOPE_TRY(follow_power(host, slot));
    return {};
}

OrHalt<void> Attachments::do_business(const Host& host, const Event& event, bool at_full_health) {
    const BuildingType& type = host.type;
    if (event.is(pre_production_action)) {
        return fill(host, Slot::PreProduction, host.damaged,
                    *type.construction_yard
                        ? "The yard starts work. In the game this message seems never to arrive (UNCONFIRMED)."
                        : "A harvester begins to unload.");
    }
    if (event.is(production_action)) {
        const bool always_healthy = *type.weapons_factory || *type.unit_repair;
        return fill(host, Slot::Production, host.damaged && !always_healthy,
                    always_healthy ? "It delivers. A factory's or a bay's animation always starts in the healthy form."
                                   : "It delivers.");
    }
    if (event.is(repair_start_action) || event.is(repair_stop_action))
        return set_repairing(host, event.is(repair_start_action));
    if (event.is(charge_action)) return start_charging(host);
    if (event.is(upgrade_action)) return install_upgrade(host, *event.fields[upgrade_field], at_full_health);
    return {};
}

OrHalt<void> Attachments::set_repairing(const Host& host, bool repairing) {
    if (!*host.type.unit_repair) {
        host.calc.decide("The repair is ignored")
            .because("Only a structure with UnitRepair=yes repairs units.")
            .from(host.type.unit_repair);
        return {};
    }
    if (std::exchange(repairing_, repairing) == repairing) return {};
    if (repairing) {
        empty(host, Slot::Active, "The bay starts a repair.");
        TICKSCOPE_TRY(fill(host, Slot::Special, false, "The bay starts a repair, always in the healthy form."));
        return fill(host, Slot::Production, false, "The bay starts a repair, always in the healthy form.");
    }
    for (const Slot slot : {Slot::Special, Slot::SpecialTwo, Slot::Production})
        empty(host, slot, "The repair is over.");
    TICKSCOPE_TRY(fill(host, Slot::SpecialThree, false, "The repair is over."));
    return fill(host, Slot::Active, false, "The repair is over.");
}

OrHalt<void> Attachments::start_charging(const Host& host) {
    const BuildingType& type = host.type;
    const bool has_turret = state(Slot::Turret).anim.has_value();
    if (!has_turret && has_charging_weapon(host.turn.mod, type)) {
        return stop(host.calc, HaltKind::MissingType,
                    "Its weapon charges, and there is no turret animation to show the charge.", type.primary,
                    host.turn.mod.type<WeaponType>(*type.primary->index).charges, type.attachment(Slot::Turret).anim);
    }
    if (!has_turret || !*type.charge_anim) {
        host.calc.decide("The charge is not shown")
            .because("That takes ChargeAnim=yes and a TurretAnim.")
            .from(type.charge_anim, type.attachment(Slot::Turret).anim);
        return {};
    }
    note(host, Slot::Turret)
        .decide("The turret charges")
        .because("Its stage is a counter that steps every TurretChargeAnimRate.")
        .from(type.charge_anim, type.charge_rate)
        .gives(*type.charge_rate, Unit::GameFrames);
    charge_.emplace().start(*type.charge_rate, host.turn.clock);
    return {};
}

OrHalt<void> Attachments::install_upgrade(const Host& host, std::string_view id, bool at_full_health) {
    const auto upgrade = host.turn.mod.registry.find(TypeKind::Building, id);
    for (int i = 0; upgrade && i < std::min(*host.type.upgrades, 3); ++i) {
        const auto slot = static_cast<Slot>(static_cast<int>(Slot::PowerUp1) + i);
        if (state(slot).upgrade) continue;
        state(slot).upgrade = upgrade;
        if (!at_full_health)
            TICKSCOPE_TRY(
                fill_active_slots(host, "An upgrade installed below full health refills empty active slots."));
        return fill(host, slot, host.damaged, "An upgrade is installed, and its own Image ID names the animation.");
    }
    host.calc.decide("The upgrade is ignored")
        .because("{}", upgrade ? "There is no free upgrade slot." : "No structure has that ID.")
        .from(host.type.upgrades);
    return {};
}

}  // namespace tickscope
