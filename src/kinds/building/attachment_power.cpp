// Power reaches attachments in passes, and not continuously (docs/engine/structures.md, section 8).
#include <utility>

#include "kinds/building/attachments.h"

namespace tickscope {

bool minds_low_power(const BuildingType& type) { return *type.powered && *type.power < 0 && *type.toggle_power; }

OrHalt<void> Attachments::set_power(const Host& host, Power power) {
    if (power == Power::Off) return switch_off(host);
    const BuildingType& type = host.type;
    if (!std::exchange(switched_on_, true)) {
        host.calc.decide("It is switched on");
        TICKSCOPE_TRY(power_pass(host));
        set_frozen(host, false, "The structure has been switched on.");
    }
    supply_ = power;
    balance_is_due_ = true;
    host.calc.decide("The owner's power will be {}", power_names[power])
        .because("The owner's power is checked at the end of this game frame.");
    if (power == Power::Low && !minds_low_power(type)) {
        host.calc.decide("Low power freezes nothing")
            .because("That takes Powered=yes, a negative Power, and TogglePower not switched off.")
            .from(type.powered, type.power, type.toggle_power);
    }
    return {};
}

OrHalt<void> Attachments::switch_off(const Host& host) {
    const BuildingType& type = host.type;
    if (!*type.powered && *type.power >= 0) {
        host.calc.decide("It cannot be switched off")
            .because("That takes Powered=yes or a negative Power.")
            .from(type.powered, type.power);
        return {};
    }
    if (!std::exchange(switched_on_, false)) {
        host.calc.decide("It is already switched off");
        return {};
    }
    host.calc.decide("It is switched off")
        .because("That freezes the slots that need power, until the next power check finds full power. {}",
                 supply_ == Power::Full ? "One comes at the end of this game frame." : "The owner's power is low.");
    TICKSCOPE_TRY(report_power_change(host));
    set_frozen(host, true, "The structure has been switched off, and this slot needs power.");
    return {};
}

OrHalt<void> Attachments::notice_hit_points(const Host& host, int hit_points) {
    return std::exchange(noticed_hit_points_, hit_points) == hit_points ? OrHalt<void>{} : report_power_change(host);
}

// A pass by the old balance comes at once, and one by the new balance at the end of the game frame.
OrHalt<void> Attachments::report_power_change(const Host& host) {
    balance_is_due_ = true;
    return power_pass(host);
}

OrHalt<void> Attachments::work_out_balance(const Host& host) {
    if (!std::exchange(balance_is_due_, false)) return {};
    balance_ = supply_;
    return power_pass(host);
}

OrHalt<void> Attachments::power_pass(const Host& host) {
    const BuildingType& type = host.type;
    const bool low = balance_ == Power::Low;
    if (low && !minds_low_power(type)) return {};
    set_frozen(host, low,
               low            ? "The owner's power is low, and this slot needs power."
               : switched_on_ ? "The owner has full power."
                              : "The owner has full power, which restarts even a switched-off structure.");
    for (const Slot slot : slots_in_game_order) {
        const Attachment& keys = type.attachment(slot);
        if (!keys.is_light() || slots_[slot].anim.has_value() != low) continue;
        slots_.note(host, slot)
            .decide("{} {}", slot_names[slot], low ? "goes out" : "is a light")
            .because("{}", low ? "It is a light, and the owner's power is low."
                               : "Each check that finds full power relights it, even during a buildup or a sale.")
            .from(keys.powered, keys.powered_light);
        if (low) {
            slots_.empty(host, slot, "It comes back at full power.");
        } else {
            TICKSCOPE_TRY(slots_.fill(host, slot, host.damaged, "The owner has full power."));
        }
    }
    return {};
}

void Attachments::set_frozen(const Host& host, bool frozen, std::string_view why) {
    for (const Slot slot : slot_names.values()) {
        const Attachment& keys = host.type.attachment(slot);
        Anim* anim = slots_.anim_in(slot);
        if (!anim || !*keys.powered || std::exchange(anim->frozen, frozen) == frozen) continue;
        const Calc calc = slots_.note(host, slot);
        StepWriter step = calc.decide("{} {}", slot_names[slot], frozen ? "freezes" : "runs again");
        step.because("{}", why);
        if (frozen) step.from(host.type.powered, host.type.power);
        if (keys.powered.key) step.from(keys.powered);
        if (frozen && (slot == Slot::PreProduction || slot == Slot::Production)) {
            calc.manual("Low power never freezes a production animation")
                .because("Slots without power keys count as needing power, and freeze.")
                .differs();
        }
    }
}

}  // namespace tickscope
