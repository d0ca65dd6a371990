// Opening, hits and repairs, a silo's level, and the animations' own game frame.
#include "kinds/building/attachments.h"

#include <utility>

namespace tickscope {
namespace {

constexpr int sensor_start_delay = 30;
constexpr std::array active_slots{Slot::Active, Slot::ActiveTwo, Slot::ActiveThree, Slot::ActiveFour};

void explain_sensor_delay(const Calc& calc, const BuildingType& type, bool placed) {
    calc.decide("It stays hidden for {} game frames", sensor_start_delay)
        .because("A sensor array delays its ActiveAnim on opening.")
        .from(type.sensor_array);
    if (!placed) return;
    calc.manual("A sensor array is delayed only after construction")
        .because("A placed one opens in the same way, with the same delay.")
        .differs();
}

}  // namespace

bool Attachments::shows_special_animation() const {
    return slots_[Slot::Special].anim || slots_[Slot::SpecialTwo].anim || slots_[Slot::SpecialThree].anim;
}

OrHalt<void> Attachments::open_for_business(const Host& host, std::string_view why) {
    const BuildingType& type = host.type;
    for (const Slot slot : active_slots) {
        const bool waits = slot == Slot::Active && *type.sensor_array;
        TICKSCOPE_TRY(slots_.fill(host, slot, host.damaged, why, waits ? sensor_start_delay : 0));
        if (waits && slots_[slot].anim) explain_sensor_delay(slots_.note(host, slot), type, host.turn.frame == 0);
    }
    if ((has_turret(host) || *type.charge_anim) && !*type.turret_is_voxel && !*type.turret_is_exclusive)
        TICKSCOPE_TRY(slots_.fill(host, Slot::Turret, host.damaged, why));
    pose_turret(host);
    balance_is_due_ = true;
    return {};
}

OrHalt<void> Attachments::refill_active_slots(const Host& host, std::string_view why, std::optional<Slot> except) {
    for (const Slot slot : active_slots) {
        if (!slots_[slot].anim && slot != except) TICKSCOPE_TRY(slots_.fill(host, slot, host.damaged, why));
    }
    return {};
}

OrHalt<void> Attachments::take_hit(const Host& host) {
    return slots_.switch_form(host, host.damaged,
                              host.damaged ? "A hit leaves its health at or below ConditionYellow."
                                           : "A hit leaves its health above ConditionYellow.");
}

OrHalt<void> Attachments::take_repair_step(const Host& host) {
    TICKSCOPE_TRY(slots_.switch_form(host, host.damaged,
                                     host.damaged ? "A repair leaves its health at or below ConditionYellow."
                                                  : "A repair leaves its health above ConditionYellow."));
    const bool gives_way_to_charge = charge_ && *host.type.turret_is_exclusive;
    return refill_active_slots(host, "A repair refills empty active slots.",
                               gives_way_to_charge ? std::optional(Slot::ActiveTwo) : std::nullopt);
}

OrHalt<void> Attachments::start_launch(const Host& host) {
    return slots_.fill(host, Slot::Special, host.damaged, "A launch has been ordered.");
}

void Attachments::remove_all(const Host& host) {
    for (const Slot slot : slot_names.values()) slots_.empty(host, slot, "A sale removes every attachment.");
}

OrHalt<void> Attachments::show_silo_level(const Host& host) {
    const BuildingType& type = host.type;
    if (!*type.silo_damage) return {};
    const std::int64_t storage = *type.storage;
    const int level =
        storage > 0 ? s32(std::min<std::int64_t>((std::int64_t{8} * stored_ + storage) / (2 * storage), 3)) : 0;
    if (std::exchange(silo_level_, level) != level) {
        slots_.note(host, Slot::Special)
            .step("The silo's level")
            .formula("4 × stored / Storage, rounded half up, and at most 3")
            .numbers("4 × {} / {}", stored_, storage)
            .from(type.silo_damage, type.storage)
            .gives(level);
    }
    if (level == 0) {
        slots_.empty(host, Slot::Special, "The silo is less than one eighth full.");
        return {};
    }
    if (!slots_[Slot::Special].anim) {
        TICKSCOPE_TRY(slots_.fill(host, Slot::Special, false,
                                  "The silo is at least one eighth full. The level picks the picture."));
    }
    Anim* anim = slots_.anim_in(Slot::Special);
    if (!anim) {
        return stop(host.calc, HaltKind::MissingType,
                    "The silo shows its level with its SpecialAnim, and there is no such animation.", type.silo_damage,
                    type.storage, type.attachment(Slot::Special).anim);
    }
    anim->stepper.stage = host.calc.about(Topic::AttachmentProgress, static_cast<int>(Slot::Special))
                              .step("The picture counter is set to the silo's level")
                              .because("It can still advance from there, unless its delay is 0.")
                              .from(type.silo_damage)
                              .gives(level);
    return {};
}

// One that is made on the way joins the end of the line.
OrHalt<void> Attachments::step_animations(const Host& host) {
    std::int64_t reached = 0;
    while (const auto slot = slots_.next_after(reached)) {
        reached = slots_[*slot].arrival;
        const Calc calc = host.calc.about(Topic::AttachmentProgress, static_cast<int>(*slot));
        const auto fate = slots_.anim_in(*slot)->step(calc, host.turn);
        if (!fate) return std::unexpected(fate.error());
        if (*fate == Fate::Lives) continue;
        slots_.empty(host, *slot, "Its animation has played its last pass.");
        TICKSCOPE_TRY(follow_on_from(host, *slot));
    }
    return {};
}

OrHalt<void> Attachments::follow_on_from(const Host& host, Slot ended) {
    if (host.launching && host.turn.mod.engine.silo_plays_special_animations) {
        if (ended == Slot::Special)
            return slots_.fill(host, Slot::SpecialTwo, host.damaged, "In a launch it follows SpecialAnim.");
        if (ended == Slot::SpecialTwo)
            return slots_.fill(host, Slot::SpecialThree, host.damaged, "In a launch it follows SpecialAnimTwo.");
    }
    if (repairing_ && ended == Slot::Special)
        return slots_.fill(host, Slot::SpecialTwo, false, "On a repair bay it follows SpecialAnim.");
    return {};
}

}  // namespace tickscope
