// A turret's stage follows its facing, or its charge (docs/engine/structures.md, section 8).
#include <utility>

#include "kinds/building/attachments.h"
#include "kinds/weapon/weapon_type.h"

namespace tickscope {
namespace {

constexpr int stage_facing_north = 28;
constexpr int full_charge_without_turret = 12;

ArtFrame stage_for_facing(const Calc& calc, const BuildingType& type, int facing) {
    return calc.step("The turret's picture counter")
        .formula("(28 − facing) mod 32")
        .numbers("(28 − {}) mod 32", facing)
        .because("0 points straight up the screen, and the pictures run anticlockwise.")
        .from(type.turret)
        .gives((stage_facing_north - facing + turret_facings) % turret_facings);
}

}  // namespace

bool Attachments::has_turret(const Host& host) const {
    return *host.type.turret || std::ranges::any_of(levels_, [&](std::optional<int> upgrade) {
        return upgrade && *host.turn.mod.type<BuildingType>(*upgrade).turret;
    });
}

void Attachments::pose_turret(const Host& host) {
    Anim* turret = slots_.anim_in(Slot::Turret);
    if (!turret) return;
    const Calc calc = host.calc.about(Topic::AttachmentProgress, static_cast<int>(Slot::Turret));
    if (*host.type.charge_anim) {
        turret->stepper.stage =
            calc.step("The turret's picture counter")
                .formula("the charge counter, which is 0 between charges")
                .because("It is copied before the counter steps, so a step shows a game frame late.")
                .from(host.type.charge_anim)
                .gives(charge_ ? charge_->counter.stage : 0);
    } else if (has_turret(host)) {
        turret->stepper.stage = stage_for_facing(calc, host.type, facing_);
        // Its own advances go nowhere, and still test for the end of a pass.
        turret->direction = 0;
    }
}

void Attachments::set_facing(const Host& host, int facing) {
    facing_ = facing;
    host.calc.decide("It faces direction {} of 32", facing_).because("Facings count clockwise from the map's north.");
    if (has_turret(host) && !*host.type.charge_anim) stage_for_facing(host.calc, host.type, facing_);
}

void Attachments::turn_to_start_facing(const Host& host) {
    const Calc& calc = has_turret(host) ? host.calc : silently;
    facing_ = calc.step("Its facing from the next game frame")
                  .formula("4 × StartFacing, of 32")
                  .numbers("4 × {}", *host.type.start_facing)
                  .from(host.type.start_facing)
                  .gives(u8(*host.type.start_facing) * 4 % turret_facings);
}

// Empty if power allows it.
std::string_view Attachments::why_not_charge() const {
    if (!switched_on_) return "The structure is switched off.";
    return balance_ == Power::Low ? "Charging needs full power, whatever Powered says." : "";
}

OrHalt<bool> Attachments::run_charge(const Host& host) {
    const bool has_new_target = std::exchange(has_new_target_, false);
    if (!charge_) {
        if (has_new_target) TICKSCOPE_TRY(begin_charge(host));
        return false;
    }
    if (const std::string_view why = why_not_charge(); !why.empty()) {
        TICKSCOPE_TRY(end_charge(host, why));
        return false;
    }
    if (has_new_target) host.calc.decide("The charge is ignored").because("There is one already.");
    if (charge_->is_full) return false;

    Stepper& counter = charge_->counter;
    if (counter.poll(host.turn.clock))
        host.calc.decide("The charge counter steps to {}", counter.stage).from(host.type.charge_rate);
    const Anim* turret = slots_.anim_in(Slot::Turret);
    const int full = turret ? turret->counts.loop_end : full_charge_without_turret;
    if (counter.stage < full) return false;
    charge_->is_full = true;
    slots_.note(host, Slot::Turret)
        .decide("The turret is charged")
        .because("The counter has reached {}, {}. It stays there until the shot.", full,
                 turret ? "the animation's LoopEnd" : "which counts once the slot is empty");
    return true;
}

OrHalt<void> Attachments::begin_charge(const Host& host) {
    const BuildingType& type = host.type;
    const Mod& mod = host.turn.mod;
    const std::string_view why_not =
        has_charging_weapon(mod, type) ? why_not_charge() : "Only a primary weapon with Charges=yes charges.";
    if (!why_not.empty()) {
        host.calc.decide("The charge is ignored").because("{}", why_not).from(type.primary);
        return {};
    }
    const Setting<bool>& charges = mod.type<WeaponType>(*type.primary->index).charges;
    host.calc.decide("A charge begins").from(type.primary, charges);
    TICKSCOPE_TRY(slots_.fill(host, Slot::Turret, host.damaged, "A charge begins."));
    const Anim* turret = slots_.anim_in(Slot::Turret);
    if (!turret) {
        return stop(host.calc, HaltKind::MissingType, "Its weapon charges, and no turret animation shows that.",
                    type.primary, charges, type.attachment(Slot::Turret).anim);
    }
    const Setting<int>& start = mod.type<AnimType>(turret->type).start;
    charge_ = Charge{.counter = {.stage = *start}};
    charge_->counter.start(*type.charge_rate, host.turn.clock);
    slots_.note(host, Slot::Turret)
        .decide("The charge counter starts at {}", *start)
        .because("It runs from the animation's Start to its LoopEnd, a step every TurretChargeAnimRate. {}",
                 *type.charge_anim ? "It picks the turret's picture."
                                   : "Without ChargeAnim=yes the turret does not show it.")
        .from(start, type.charge_anim, type.charge_rate);
    if (*type.turret_is_exclusive)
        slots_.empty(host, Slot::ActiveTwo, "With TurretAnimIsExclusive=yes it gives way to the charge.");
    pose_turret(host);
    return {};
}

OrHalt<void> Attachments::end_charge(const Host& host, std::string_view why) {
    charge_.reset();
    slots_.note(host, Slot::Turret).decide("The charge counter goes back to 0").because("{}", why);
    pose_turret(host);
    if (!*host.type.turret_is_exclusive) return {};
    slots_.empty(host, Slot::Turret, "With TurretAnimIsExclusive=yes it runs only during a charge.");
    return slots_.fill(host, Slot::ActiveTwo, host.damaged, "With TurretAnimIsExclusive=yes it follows the charge.");
}

}  // namespace tickscope
