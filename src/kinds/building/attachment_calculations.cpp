#include "kinds/building/attachment_calculations.h"

#include "kinds/anim/anim_calculations.h"
#include "kinds/building/production.h"
#include "kinds/building/structure.h"

namespace tickscope {
namespace {

void add_missing_attachment(Worksheet& sheet, Slot slot, const Setting<Link>& anim) {
    sheet.add(text_of("{}-missing", lower(slot_names[slot])), text_of("{}: {}", slot_names[slot], anim->name),
              [&](const Calc& calc, Calculation& calculation) {
                  calc.decide("No animation is called {}", anim->name)
                      .because(
                          "Naming it here does not create it, so list it in [Animations]. Whether the newest engine "
                          "has more keys that create one is UNCONFIRMED.")
                      .from(anim);
                  calculation.summary = "Nothing appears";
              });
}

void add_slot_delay(Worksheet& sheet, const BuildingType& type, Slot slot) {
    const Setting<Link>& anim = type.attachment(slot).anim;
    // A voxel turret names a model here.
    if (slot == Slot::Turret && *type.turret_is_voxel) return;
    if (!anim->index) {
        if (!anim->name.empty()) add_missing_attachment(sheet, slot, anim);
        return;
    }
    sheet.add_delay(text_of("{}-delay", lower(slot_names[slot])), text_of("{}: {}", slot_names[slot], anim->name),
                    "for each picture", [&](const Calc& calc) {
                        calc.decide("An animation of its own")
                            .because("It has its own Rate and Normalized; the structure's do not reach it.")
                            .from(anim);
                        return delay_as_created(calc, sheet, sheet.mod.type<AnimType>(*anim->index));
                    });
}

// Plays a charge that begins in game frame 1.
void add_charge(Worksheet& sheet, const BuildingType& type) {
    Calculation& length =
        sheet.add_duration("charge-length", "Time to charge", [&](const Calc& calc) -> OrHalt<Lifetime> {
            const Simulation charging =
                sheet.simulation.with(sheet.simulation.subject(), {.speed = sheet.script.speed,
                                                                   .setup = Setup().with(offspring_field, false),
                                                                   .events = {{1, charge_action}}});
            World world = charging.start();
            const auto is_charged = [&] { return world.subject.as<Structure>()->attachments.charged(); };
            while (!world.is_over() && !is_charged() && world.frame <= frames_to_look_ahead) charging.step(world);
            if (world.halt) return stop(calc, world.halt->kind, world.halt->reason, type.attachment(Slot::Turret).anim);
            StepWriter step = calc.step("The charge counter runs from Start to LoopEnd");
            step.formula("(LoopEnd − Start) × TurretChargeAnimRate")
                .because("Those two are the turret animation's. Its Rate and the game speed do not time the counter.")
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
            .because("The wall tower shows levels 1, 2 and 3 as turrets: its Image ID with _B, _C and _D.")
            .from(upgrade.powers_up_to_level, mod.globals.wall_tower);
    } else {
        calc.decide("{} shows {}", upgrade.id, anim.name)
            .because("An upgrade's Image ID names its animation.")
            .from(upgrade.powers_up, upgrade.image);
    }
}

}  // namespace

void add_attachment_calculations(Worksheet& sheet, const BuildingType& type) {
    for (const Slot slot : slot_names.values()) add_slot_delay(sheet, type, slot);
    if (type.names_slot(Slot::Production)) {
        sheet.add("production-cue", "When ProductionAnim plays", [&](const Calc& calc, Calculation& calculation) {
            calculation.summary = production_cue(calc, type, Slot::Production);
        });
    }
    if (has_charging_weapon(sheet.mod, type)) add_charge(sheet, type);
    if (type.upgraded_by.empty()) return;
    sheet.add("upgrades", "Upgrades", [&](const Calc& calc, Calculation& calculation) {
        for (const int index : type.upgraded_by)
            explain_upgrade(calc, sheet.mod, type, sheet.mod.type<BuildingType>(index));
        calculation.summary = text_of("It has {}", count_of(std::ssize(type.upgraded_by), "upgrade"));
    });
}

}  // namespace tickscope
