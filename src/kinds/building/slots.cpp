#include "kinds/building/slots.h"

#include <utility>

namespace tickscope {

std::optional<Slot> Slots::next_after(std::int64_t arrival) const {
    std::optional<Slot> next;
    for (const Slot slot : slot_names.values()) {
        const SlotState& each = (*this)[slot];
        if (each.anim && each.arrival > arrival && (!next || each.arrival < (*this)[*next].arrival)) next = slot;
    }
    return next;
}

Calc Slots::note(const Host& host, Slot slot) {
    state(slot).changed_in = host.turn.frame;
    return host.calc.about(Topic::Attachment, static_cast<int>(slot));
}

bool Slots::has_name(const Host& host, Slot slot, bool damaged) const {
    return (!damaged && (*this)[slot].upgrade) || host.type.names_form(slot, damaged);
}

OrHalt<void> Slots::fill(const Host& host, Slot slot, bool damaged, std::string_view why, int start_delay) {
    if (has_name(host, slot, damaged)) {
        TICKSCOPE_TRY(switch_form(host, damaged,
                                  "Another slot was filled in that form, and all the slots switch together.", slot));
    }
    return start_form(host, slot, damaged, why, start_delay);
}

OrHalt<void> Slots::fill_with(const Host& host, Slot slot, const Link& anim, const Setting<Link>& named_by,
                              std::string_view why) {
    return start(host, slot, anim, named_by, why, 0);
}

OrHalt<void> Slots::switch_form(const Host& host, bool damaged, std::string_view why, std::optional<Slot> except) {
    if (std::exchange(damaged_form_, damaged) == damaged) return {};
    for (const Slot slot : slots_in_game_order) {
        if (state(slot).anim && slot != except) TICKSCOPE_TRY(start_form(host, slot, damaged, why, 0));
    }
    return {};
}

OrHalt<void> Slots::start_form(const Host& host, Slot slot, bool damaged, std::string_view why, int start_delay) {
    const Attachment& keys = host.type.attachment(slot);
    if (!has_name(host, slot, damaged)) {
        if (!state(slot).anim) return {};
        note(host, slot)
            .decide("{} keeps running", slot_names[slot])
            .because("It has no name for the {} form, so it is left as it is.", damaged ? "damaged" : "healthy")
            .from(damaged ? keys.damaged_anim : keys.anim);
        return {};
    }
    if (const auto index = state(slot).upgrade; index && !damaged) {
        const BuildingType& upgrade = host.turn.mod.type<BuildingType>(*index);
        note(host, slot)
            .decide("The upgrade {} names the animation", upgrade.id)
            .because("Its Image name replaces the slot's own name. Image= in its art section plays no part.")
            .from(upgrade.image);
        return start(host, slot, upgrade.anim_as_upgrade, upgrade.powers_up, why, start_delay);
    }
    const Setting<Link>& named_by = damaged && keys.damaged_anim.written() ? keys.damaged_anim : keys.anim;
    return start(host, slot, damaged ? *keys.damaged_anim : *keys.anim, named_by, why, start_delay);
}

OrHalt<void> Slots::start(const Host& host, Slot slot, const Link& link, const Setting<Link>& named_by,
                          std::string_view why, int start_delay) {
    const Calc calc = note(host, slot);
    SlotState& current = state(slot);
    if (!link.index) {
        calc.decide("{} {}", slot_names[slot], current.anim ? "keeps running" : "stays empty")
            .because("No animation is called {}: naming it here does not create it.", value_text(link))
            .from(named_by);
        return {};
    }
    calc.decide("{} starts {}", slot_names[slot], link.name).because("{}", why).from(named_by);
    const Coord place = host.turn.script.setup[origin_field] + host.type.attachment(slot).offset();
    auto anim = Anim::create(calc, host.turn, {*link.index, place, start_delay}, random_.fork());
    if (!anim) return std::unexpected(anim.error());
    if (current.anim) {
        anim->stepper.stage = current.anim->stepper.stage;
        calc.decide("Its picture counter carries on from {}", anim->stepper.stage)
            .because("A new animation takes only that from the one it replaces.");
    }
    current.anim = *anim;
    current.arrival = ++arrivals_;
    return {};
}

void Slots::empty(const Host& host, Slot slot, std::string_view why) {
    if (!state(slot).anim) return;
    note(host, slot).decide("{} stops", slot_names[slot]).because("{}", why);
    state(slot).anim.reset();
}

}  // namespace tickscope
