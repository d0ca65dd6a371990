#include "kinds/building/attachment_calculations.h"

#include "kinds/anim/anim_calculations.h"
#include "kinds/building/production.h"
#include "kinds/building/structure.h"

namespace tickscope {
namespace {

void add_missing_attachment(Worksheet& sheet, const Setting<Link>& anim) {
    sheet.add(lower(anim.key->name) + "-missing", text_of("{}: {}", anim.key->name, anim->name),
              [&](const Calc& calc, Calculation& calculation) {
                  calc.decide("No animation is called {}", anim->name)
                      .because(
                          "Naming it here does not create it: list it in [Animations]. Whether other keys create one "
                          "in the newest engine is UNCONFIRMED.")
                      .from(anim);
                  calculation.summary = "Nothing appears";
              });
}

bool shows_charge(const Mod& mod, const BuildingType& type, Slot slot) {
    return slot == Slot::Turret && *type.charge_anim && has_charging_weapon(mod, type);
}

// Gives the summary.
std::string explain_pose(const Calc& calc, const BuildingType& type, Slot slot) {
    StepWriter step = calc.decide("{} picks its picture", type.id);
    if (slot != Slot::Turret) {
        step.because("It shows its fill level in every game frame.").from(type.silo_damage, type.storage);
        return "The picture shows how full the silo is";
    }
    if (*type.charge_anim) {
        step.because("It shows its charge counter, which needs a Primary weapon with Charges=yes.")
            .from(type.charge_anim, type.primary);
        return "The picture shows the charge, and this structure never charges";
    }
    step.because("It shows the way that it faces, of 32, in every game frame.").from(type.turret);
    return "The picture follows the turret's facing";
}

// `anim` is the index of the type in the slot, and `naming` the slot's key, or null.
void add_attached(Worksheet& sheet, const BuildingType& type, Slot slot, int anim, const Setting<Link>* naming,
                  std::string id) {
    const AnimType& keys = sheet.mod.type<AnimType>(anim);
    sheet.types_covered.insert({TypeKind::Anim, anim});
    std::string pose;
    Calculation& calculation = sheet.add_delay(
        std::move(id), text_of("{}: {}", naming ? std::string_view(naming->key->name) : slot_names[slot], keys.id),
        shows_charge(sheet.mod, type, slot) ? "for each picture of a charge" : "for each picture",
        [&](const Calc& calc) -> OrHalt<Ticks> {
            if (shows_charge(sheet.mod, type, slot)) {
                return calc.step("{} steps it as it charges", type.id)
                    .formula("TurretChargeAnimRate")
                    .because("With ChargeAnim=yes the picture is the charge counter, whatever the animation's Rate.")
                    .from(type.attachment(slot).anim, type.charge_anim, type.charge_rate)
                    .gives(*type.charge_rate, Unit::GameFrames);
            }
            if (type.sets_stage_of(slot)) pose = explain_pose(calc, type, slot);
            StepWriter step = calc.decide("An animation of its own");
            step.because("It has its own Rate and Normalized, not the structure's.");
            if (naming) step.from(*naming);
            return delay_as_created(calc, sheet, keys);
        });
    if (!pose.empty() && !calculation.halts) calculation.summary = pose;
}

void add_slot_delays(Worksheet& sheet, const BuildingType& type, Slot slot) {
    // A voxel turret names a model here.
    if (slot == Slot::Turret && *type.turret_is_voxel) return;
    const Attachment& keys = type.attachment(slot);
    for (const Setting<Link>* anim : {&keys.anim, &keys.damaged_anim}) {
        const Link& link = **anim;
        if (link.name.empty() || (anim != &keys.anim && same_ignoring_case(link.name, keys.anim->name))) continue;
        if (!link.index) {
            add_missing_attachment(sheet, *anim);
        } else {
            add_attached(sheet, type, slot, *link.index, anim, lower(anim->key->name) + "-delay");
        }
    }
    for (int level = 1; slot == Slot::Turret && level <= std::ssize(type.tower_turrets); ++level) {
        if (const auto turret = type.tower_turret(level).index)
            add_attached(sheet, type, slot, *turret, nullptr, text_of("tower-turret-delay-{}", level));
    }
}

// Plays a charge that begins in game frame 1.
void add_charge(Worksheet& sheet, TypeId structure) {
    const BuildingType& type = sheet.mod.type<BuildingType>(structure.index);
    Calculation& length =
        sheet.add_duration("charge-length", "Time to charge", [&](const Calc& calc) -> OrHalt<Lifetime> {
            const Simulation charging = sheet.simulation.with(structure, {.speed = sheet.script.speed,
                                                                          .setup = Setup().with(offspring_field, false),
                                                                          .events = {{1, charge_action}}});
            World world = charging.start();
            const auto is_charged = [&] { return world.subject.as<Structure>()->attachments.charged(); };
            while (!world.is_over() && !is_charged() && world.frame <= frames_to_look_ahead) charging.step(world);
            if (world.halt) return stop(calc, world.halt->kind, world.halt->reason, type.attachment(Slot::Turret).anim);
            StepWriter step = calc.step("The charge counter runs from Start to LoopEnd");
            step.formula("(LoopEnd − Start) × TurretChargeAnimRate")
                .because("Those two are the turret animation's. Its Rate and the game speed play no part.")
                .from(type.charge_rate, type.attachment(Slot::Turret).anim);
            if (!is_charged()) return Lifetime{frames_to_look_ahead, false};
            return Lifetime{step.gives(world.frame - 1, Unit::GameFrames)};
        });
    const auto turret = type.attachment(Slot::Turret).anim->index;
    if (!turret) return;
    const AnimType& anim = sheet.mod.type<AnimType>(*turret);
    if (!anim.loop_end.written()) note_assumed(length, anim.file);
}

void explain_upgrade(const Calc& calc, const Mod& mod, const BuildingType& host, const BuildingType& upgrade) {
    const Link& anim = anim_showing_upgrade(host, upgrade);
    if (upgrade.levels_added() == 0) {
        calc.decide("{} is refused", upgrade.id)
            .because("PowersUpToLevel must be -1, 1, 2 or 3.")
            .from(upgrade.powers_up_to_level);
    } else if (!host.is_wall_tower() && *host.upgrades < 1) {
        calc.decide("{} shows nothing", upgrade.id)
            .because("Only levels up to Upgrades have a slot.")
            .from(host.upgrades);
    } else if (!anim.index) {
        calc.decide("{} shows nothing", upgrade.id)
            .because("No animation is called {}.", anim.name)
            .from(upgrade.powers_up);
    } else if (host.is_wall_tower()) {
        calc.decide("{} shows {}", upgrade.id, anim.name)
            .because("The wall tower shows levels 1, 2 and 3 as turrets: its Image name with _B, _C and _D.")
            .from(upgrade.powers_up_to_level, mod.globals.wall_tower);
    } else {
        calc.decide("{} shows {}", upgrade.id, anim.name)
            .because("An upgrade's Image name names its animation.")
            .from(upgrade.powers_up, upgrade.image);
    }
}

}  // namespace

void add_driving_structure(Worksheet& sheet) {
    const TypeId subject = sheet.simulation.subject();
    if (subject.kind != TypeKind::Anim || !sheet.mod.type<AnimType>(subject.index).is_posed) return;
    const TypeId host = *sheet.mod.type<AnimType>(subject.index).attached_by;
    const BuildingType& type = sheet.mod.type<BuildingType>(host.index);
    const Attachment& special = type.attachment(Slot::Special);
    const bool is_level = type.sets_stage_of(Slot::Special) &&
                          (special.anim->index == subject.index || special.damaged_anim->index == subject.index);
    const Slot slot = is_level ? Slot::Special : Slot::Turret;
    add_attached(sheet, type, slot, subject.index, nullptr, "driven-delay");
    sheet.calculations.back().title = text_of("As the {} of {}", slot_names[slot], type.id);
    if (shows_charge(sheet.mod, type, slot)) add_charge(sheet, host);
}

void add_attachment_calculations(Worksheet& sheet, const BuildingType& type) {
    for (const Slot slot : slot_names.values()) add_slot_delays(sheet, type, slot);
    if (type.names_slot(Slot::Production)) {
        sheet.add("production-cue", "When ProductionAnim plays", [&](const Calc& calc, Calculation& calculation) {
            calculation.summary = production_cue(calc, type, Slot::Production);
        });
    }
    if (has_charging_weapon(sheet.mod, type)) add_charge(sheet, sheet.simulation.subject());
    if (type.upgraded_by.empty()) return;
    sheet.add("upgrades", "Upgrades", [&](const Calc& calc, Calculation& calculation) {
        for (const int index : type.upgraded_by)
            explain_upgrade(calc, sheet.mod, type, sheet.mod.type<BuildingType>(index));
        calculation.summary = text_of("It has {}", count_of(std::ssize(type.upgraded_by), "upgrade"));
    });
}

}  // namespace tickscope
