// A weapon's calculations.
#include "explain/palettes.h"
#include "kinds/projectile/projectile_kind.h"
#include "kinds/weapon/explosion.h"
#include "kinds/weapon/firing_cycle.h"
#include "kinds/weapon/shot.h"
#include "kinds/weapon/weapon_kind.h"
#include "timing/approximate_paths.h"

namespace tickscope {
namespace {

void word_halt(Calculation& calculation, const Halt& halt) {
    calculation.halts = true;
    calculation.summary = text_of("{}. {}", headline_of(halt.kind), halt.reason);
}

void add_cycles_of_carriers(Worksheet& sheet, const WeaponType& weapon) {
    for (const Carrier& carrier : carriers_timed(weapon)) {
        const std::string& unit = sheet.mod.registry[carrier.unit].id;
        const std::string& key = carrier.key->key->name;
        add_firing_cycle(sheet, weapon, carrier, text_of("-{}{}", unit, key == "Primary" ? "" : "-" + lower(key)),
                         text_of("On {} ({}, {})", unit, type_kind_names[carrier.unit.kind], key));
    }
}

void explain_flight(const Worksheet& sheet, const Aim& aim, const Calc& calc, Calculation& calculation) {
    const ProjectileType& type = aim.projectile;
    const std::optional<FollowedShot> followed = follow_shot(calc, aim);
    if (!followed) {
        calculation.summary = text_of("It does not fire at a target {} leptons away", aim.distance);
        return;
    }
    if (!followed->detonates) {
        calculation.summary = "Still in the air after " + count_of(followed->shot.turns, "game frame");
        return;
    }
    const bool is_estimate = type.homes() && !aim.setup[flight_turns_field];
    if (is_estimate) {
        calc.decide("The time of a homing shot is an estimate")
            .because("Here it speeds up along a straight line. A real missile climbs and weaves, and takes longer.")
            .from(type.turn_rate, aim.weapon.speed, type.acceleration);
    }
    if (type.falls()) {
        calc.step("Highest point").gives(followed->highest, Unit::Leptons);
        note_approximate_path(calc, sheet.mod.engine);
        if (std::hypot(followed->shot.velocity.x, followed->shot.velocity.z) < 10)
            calc.decide("A shot this slow near the ground is not modelled");
    }
    if (!*type.inviso && type.image->empty())
        calc.decide("It is not seen")
            .because("A projectile with no Image seems to have no picture.")
            .from(type.image)
            .unconfirmed();
    const Tick frames = calc.step("Game frames of flight")
                            .because("It first moves in the game frame of the shot, which is counted.")
                            .unconfirmed()
                            .gives(std::max(followed->shot.turns - turns_in_barrel(aim), 1), Unit::GameFrames);
    const bool hits = followed->shot.x == aim.distance;
    set_frames(calculation, frames,
               hits ? text_of("to hit at {} leptons", aim.distance)
                    : text_of("to miss, landing at {} of {} leptons", followed->shot.x, aim.distance),
               sheet.rate);
    const std::vector<std::string> left_out = not_modelled_in(sheet.mod, aim.weapon);
    if (type.falls()) calculation.caveat = path_caveat(sheet.mod.engine);
    if (!left_out.empty()) calculation.caveat = "not modelled: " + joined(left_out, ", ");
}

void explain_explosion(const Aim& aim, const Calc& calc, Calculation& calculation) {
    int strength = shot_strength(calc, aim.mod, aim.weapon, aim.setup);
    if (const auto followed = follow_shot(silently, aim); followed && followed->shot.strength != strength) {
        strength = calc.step("Strength on arrival")
                       .because("It loses 1 in each game frame of flight, down to 5.")
                       .from(aim.projectile.degenerates)
                       .gives(followed->shot.strength);
    }
    const int blasts = *aim.projectile.cluster;
    if (blasts != 1)
        calc.decide("It makes {}", count_of(std::max(blasts, 0), "blast"))
            .because("Any after the first are one to two cells away.")
            .from(aim.projectile.cluster);
    if (blasts <= 0 && aim.weapon.warhead->index) {
        calculation.summary = "No explosion";
        return;
    }
    const auto anim = explosion_for(calc, aim, strength, 0);
    if (!anim) return word_halt(calculation, anim.error());
    if (picks_at_random(aim, strength)) {
        calculation.summary = "A random one of AnimList";
    } else {
        calculation.summary = *anim ? text_of("{}, for a strength of {}", (*anim)->name, strength) : "No explosion";
    }
}

}  // namespace

void WeaponKind::explain(Worksheet& sheet, int index) const {
    const WeaponType& weapon = sheet.mod.type<WeaponType>(index);
    const Setup& setup = sheet.script.setup;
    add_firing_cycle(sheet, weapon, carrier_in(setup), "",
                     text_of("Firing cycle on a {}", firer_kind_names[setup[firer_field]]));
    add_cycles_of_carriers(sheet, weapon);
    add_rates_of_fire(sheet, weapon, carrier_in(setup));
    if (!weapon.flashes->empty()) {
        sheet.add("muzzle-flash", "Muzzle flash", [&](const Calc& calc, Calculation& calculation) {
            calculation.summary = muzzle_flash(calc, weapon, setup[shot_direction_field])->name;
            calc.decide("It is drawn straight above the firer")
                .because("In the game the firer's PrimaryFireFLH places it.");
        });
    }
    const auto* projectile = type_named_by<ProjectileType>(sheet.mod, weapon.projectile);
    sheet.add("flight-time", "The flight", [&](const Calc& calc, Calculation& calculation) {
        if (!projectile) return word_halt(calculation, stop_without_projectile(calc, weapon).error());
        explain_flight(sheet, {sheet.mod, weapon, *projectile, setup}, calc, calculation);
    });
    if (!projectile) return;
    if (!projectile->file.name.empty())
        note_palette(sheet, projectile->id, palette_of(*projectile))
            .because("AnimPalette chooses it.")
            .from(projectile->anim_palette);
    sheet.add("explosion", "Which explosion", [&](const Calc& calc, Calculation& calculation) {
        explain_explosion({sheet.mod, weapon, *projectile, setup}, calc, calculation);
    });
}

}  // namespace tickscope
