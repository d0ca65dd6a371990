#include "kinds/building/attachments.h"

#include <utility>

namespace tickscope {
namespace {

constexpr int sensor_start_delay = 30;
constexpr std::array active_slots{Slot::Active, Slot::ActiveTwo, Slot::ActiveThree, Slot::ActiveFour};

void explain_empty_upgrade(const Calc& calc, Slot slot, const BuildingType& upgrade, std::string_view name) {
    calc.decide("{} gets no animation", slot_names[slot])
        .because("The Image ID of the upgrade names it, and no animation is called {}.", name)
        .from(upgrade.image);
    if (upgrade.art_image->empty()) return;
    calc.decide("{} is not used", *upgrade.art_image)
        .because(
            "The Image= of the upgrade's art section is assumed to play no part, although the retail tower upgrades "
            "name their animations only there.")
        .from(upgrade.art_image)
        .unconfirmed();
}

}  // namespace

bool minds_low_power(const BuildingType& type) { return *type.powered && *type.power < 0 && *type.toggle_power; }

Calc Attachments::note(const Host& host, Slot slot) {
    state(slot).changed_in = host.turn.frame;
    return host.calc.about(Topic::Attachment, static_cast<int>(slot));
}

Link Attachments::anim_for(const Host& host, Slot slot, bool damaged) const {
    const Attachment& keys = host.type.attachment(slot);
    const auto upgrade = (*this)[slot].upgrade;
    if (damaged || !upgrade) return damaged ? *keys.damaged_anim : *keys.anim;
    const std::string name(host.turn.mod.type<BuildingType>(*upgrade).anim_as_upgrade());
    return {name, host.turn.mod.registry.find(TypeKind::Anim, name)};
}

OrHalt<void> Attachments::start(const Host& host, Slot slot, bool damaged, std::string_view why, int start_delay) {
    const Link link = anim_for(host, slot, damaged);
    if (link.name.empty()) return {};
    const Attachment& keys = host.type.attachment(slot);
    const Setting<Link>& named_by = damaged && keys.damaged_anim.written() ? keys.damaged_anim : keys.anim;
    const Calc calc = note(host, slot);
    if (const auto upgrade = state(slot).upgrade; !link.index && upgrade && !damaged) {
        explain_empty_upgrade(calc, slot, host.turn.mod.type<BuildingType>(*upgrade), link.name);
        return {};
    }
    if (!link.index) {
        calc.decide("{} stays as it is", slot_names[slot])
            .because("No animation is called {}: naming it here does not create it.", link.name)
            .from(named_by);
        return {};
    }
    calc.decide("{} starts {}", slot_names[slot], link.name).because("{}", why).from(named_by);
    if (start_delay > 0) {
        const bool placed = host.turn.script.setup[start_field] == Start::Placed;
        calc.decide("It stays hidden for {} game frames", start_delay)
            .because("A sensor array delays its ActiveAnim on opening.{}",
                     placed ? " That is assumed to hold for one that the scenario places too." : "")
            .from(host.type.sensor_array)
            .unconfirmed(placed);
    }
    auto anim =
        Anim::create(calc, host.turn, {*link.index, host.turn.script.setup[origin_field], start_delay}, random_.fork());
    if (!anim) return std::unexpected(anim.error());
    std::optional<Anim>& running = state(slot).anim;
    if (running) anim->stepper.stage = running->stepper.stage;
    running = *anim;
    return follow_power(host, slot);
}

OrHalt<void> Attachments::fill(const Host& host, Slot slot, bool damaged, std::string_view why, int start_delay) {
    if (anim_for(host, slot, damaged).index) {
        state(slot).anim.reset();
        TICKSCOPE_TRY(switch_form(
            host, damaged,
            "Another slot was filled in that form, and one switch covers the whole structure. It keeps its stage."));
    }
    return start(host, slot, damaged, why, start_delay);
}

OrHalt<void> Attachments::switch_form(const Host& host, bool damaged, std::string_view why) {
    if (std::exchange(damaged_form_, damaged) == damaged) return {};
    for (const Slot slot : slot_names.values()) {
        if (!state(slot).anim) continue;
        if (anim_for(host, slot, damaged).name.empty()) lack_form(host, slot, damaged);
        TICKSCOPE_TRY(start(host, slot, damaged, why));
    }
    return {};
}

void Attachments::lack_form(const Host& host, Slot slot, bool damaged) {
    if (!damaged)
        return empty(host, slot, "It has only a damaged name, so nothing runs while the structure is healthy.");
    note(host, slot)
        .decide("{} stays as it is", slot_names[slot])
        .because("It has no damaged name, and does not fall back on the healthy one.")
        .from(host.type.attachment(slot).damaged_anim)
        .unconfirmed();
}

void Attachments::empty(const Host& host, Slot slot, std::string_view why) {
    state(slot).waits_for_power = false;
    if (!state(slot).anim) return;
    note(host, slot).decide("{} stops", slot_names[slot]).because("{}", why);
    state(slot).anim.reset();
}

OrHalt<void> Attachments::fill_active_slots(const Host& host, std::string_view why) {
    for (const Slot slot : active_slots) {
        const int start_delay = !open_ && slot == Slot::Active && *host.type.sensor_array ? sensor_start_delay : 0;
        if (!state(slot).anim) TICKSCOPE_TRY(fill(host, slot, host.damaged, why, start_delay));
    }
    return {};
}

OrHalt<void> Attachments::open_for_business(const Host& host, std::string_view why) {
    TICKSCOPE_TRY(fill_active_slots(host, why));
    open_ = true;
    if ((*host.type.turret || *host.type.charge_anim) && !*host.type.turret_is_voxel) {
        TICKSCOPE_TRY(fill(host, Slot::Turret, host.damaged, why));
    }
    return {};
}

OrHalt<void> Attachments::health_changed(const Host& host, bool was_damaged, bool repaired) {
    if (host.damaged != was_damaged) {
        TICKSCOPE_TRY(switch_form(host, host.damaged,
                                  "The structure's health crossed ConditionYellow. The new form keeps the old stage."));
    }
    return repaired && open_ ? fill_active_slots(host, "A repair refills empty active slots.") : OrHalt<void>{};
}

void Attachments::remove_all(const Host& host) {
    for (const Slot slot : slot_names.values()) empty(host, slot, "A sale removes every attachment.");
    open_ = false;
}

OrHalt<void> Attachments::follow_power(const Host& host, Slot slot) {
    const Attachment& keys = host.type.attachment(slot);
    SlotState& current = state(slot);
    const bool low = power_ == Power::Low && minds_low_power(host.type);
    const auto cite_keys = [&](StepWriter& step) {
        if (low) step.from(host.type.powered, host.type.power);
        if (keys.powered.key) step.from(keys.powered, keys.powered_light);
    };
    if (*keys.powered) {
        const bool frozen = low || power_ == Power::Off;
        if (!current.anim || std::exchange(current.anim->frozen, frozen) == frozen) return {};
        cite_keys(
            note(host, slot)
                .decide("{} {}", slot_names[slot], frozen ? "freezes" : "runs again")
                .because("{}", frozen ? "The structure has no power, and this slot needs it." : "The power is back."));
    } else if (*keys.powered_light && low && current.anim) {
        cite_keys(
            note(host, slot).decide("{} goes out", slot_names[slot]).because("It is a light, and the power is low."));
        current.anim.reset();
        current.waits_for_power = true;
    } else if (power_ == Power::Full && std::exchange(current.waits_for_power, false)) {
        return fill(host, slot, host.damaged, "It is a light, and the power is back.");
    }
    return {};
}

OrHalt<void> Attachments::step(const Host& host) {
    TICKSCOPE_TRY(show_silo_level(host));
    for (const Slot slot : slot_names.values()) TICKSCOPE_TRY(step_slot(host, slot));
    pose_turret(host);
    return show_silo_level(host);
}

OrHalt<void> Attachments::step_slot(const Host& host, Slot slot) {
    std::optional<Anim>& anim = state(slot).anim;
    if (!anim) return {};
    const auto fate = anim->step(host.calc.about(Topic::AttachmentProgress, static_cast<int>(slot)), host.turn);
    if (!fate) return std::unexpected(fate.error());
    if (*fate == Fate::Lives) return {};
    empty(host, slot, "Its animation has played its last pass.");
    if (slot == Slot::Special && repairing_)
        return fill(host, Slot::SpecialTwo, false, "On a repair bay it follows SpecialAnim.");
    return {};
}

OrHalt<void> Attachments::show_silo_level(const Host& host) {
    const BuildingType& type = host.type;
    if (!open_ || !*type.silo_damage || *type.storage <= 0) return {};
    const auto level =
        s32(std::min<std::int64_t>((std::int64_t{8} * stored_ + *type.storage) / (std::int64_t{2} * *type.storage), 3));
    if (std::exchange(silo_level_, level) != level) {
        note(host, Slot::Special)
            .step("The silo's level")
            .formula("4 × stored / Storage, rounded half up, and at most 3")
            .numbers("4 × {} / {}", stored_, *type.storage)
            .from(type.silo_damage, type.storage)
            .gives(level);
    }
    if (level <= 0) {
        empty(host, Slot::Special, "The silo is less than one eighth full.");
        return {};
    }
    std::optional<Anim>& anim = state(Slot::Special).anim;
    const bool& is_unlit = state(Slot::Special).waits_for_power;
    if (!anim && !is_unlit) {
        TICKSCOPE_TRY(
            fill(host, Slot::Special, false, "The silo is at least one eighth full. Its stage is the level."));
    }
    if (is_unlit) return {};
    if (!anim) {
        return stop(host.calc, HaltKind::MissingType,
                    "The silo sets the stage of its SpecialAnim, and there is no such animation.", type.silo_damage,
                    type.storage, type.attachment(Slot::Special).anim);
    }
    anim->stepper.stage = level;
    return {};
}

void Attachments::pose_turret(const Host& host) {
    std::optional<Anim>& turret = state(Slot::Turret).anim;
    if (!turret) return;
    if (!*host.type.charge_anim) {
        turret->stepper.stage = facing_;
        return;
    }
    // It counts as charged at LoopEnd.
    if (charge_ && charge_->poll(host.turn.clock) && charge_->stage >= turret->counts.loop_end) {
        note(host, Slot::Turret)
            .decide("The turret is charged, and fires")
            .because("The charge has reached the animation's LoopEnd, {}.", turret->counts.loop_end);
        charge_.reset();
    }
    turret->stepper.stage = charge_ ? charge_->stage : 0;
}

}  // namespace tickscope
