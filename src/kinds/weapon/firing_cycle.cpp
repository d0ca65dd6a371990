#include "kinds/weapon/firing_cycle.h"
#include <cmath>

namespace tickscope {
namespace {

// Over the equally likely draws of the reload at that position.
double mean_gap(const Calc& calc, const Firing& firing, int position, const std::function<Tick(Tick)>& frames_to_next) {
    const ReloadKind kind = reload_kind(firing.weapon, position);
    const bool is_random = kind == ReloadKind::Full || kind == ReloadKind::BurstGap;
    const DrawField& draws = kind == ReloadKind::Full ? rof_extras_field : burst_gaps_field;
    std::vector<std::string> gaps;
    Tick sum = 0;
    for (int draw = draws.least; draw <= (is_random ? draws.most : draws.least); ++draw) {
        const Calc& shown = !is_random || draw == draws.least + 1 ? calc : silently;
        const Tick reload = reload_after(shown, firing.mod, firing.weapon, firing.script.setup, position, draw);
        const Tick gap = frames_to_next(kind == ReloadKind::Effect ? std::max(reload, firing.hold) : reload);
        sum += gap;
        gaps.push_back(std::to_string(gap));
    }
    StepWriter step = calc.step("Game frames to the next shot");
    if (is_random) step.formula("the mean of the three random picks").numbers("({}) / 3", joined(gaps, " + "));
    if (kind == ReloadKind::Effect && firing.hold > *firing.weapon.rate_of_fire)
        step.because("The effect lasts longer than ROF, so it sets the pace. Lowering ROF does nothing.");
    const double mean = static_cast<double>(sum) / static_cast<double>(gaps.size());
    step.gives(std::round(mean * 100) / 100, Unit::GameFrames);
    return mean;
}

std::string two_places(double number) { return text_of("{}", std::round(number * 100) / 100); }

std::string caveat_of(const WeaponType& weapon, const Carrier& carrier, const Script& script) {
    if (!carrier.caveat.empty()) return std::string(carrier.caveat);
    if (carrier.key && carrier.key->key->name == "Secondary") return "as if it were the only weapon";
    if (*weapon.charges) return "charging is not modelled";
    if (*weapon.sonic && !script.setup[effect_turns_field]) return "the sonic wave's hold and damage are not modelled";
    return weapon.has_effect() ? "damage by its particles or beam is left out" : "";
}

// True if there is a cycle to go on with.
bool word_lack_of_cycle(Calculation& calculation, const RateOfFire& rate) {
    if (rate.cycle) return true;
    calculation.halts = rate.hold.halt.has_value();
    if (rate.hold.halt) {
        calculation.summary = text_of("{}. {}", headline_of(rate.hold.halt->kind), rate.hold.halt->reason);
    } else {
        calculation.summary =
            rate.hold.ends ? "It never gets through a burst" : "It fires once: its effect does not end";
    }
    return false;
}

void add_rate(Worksheet& sheet, const RateOfFire& rate, double amount, std::string_view noun, const Calc& calc,
              Calculation& calculation) {
    if (!word_lack_of_cycle(calculation, rate)) return;
    for (GameSpeed speed = 0; speed <= slowest_speed; ++speed) {
        const FrameRate frames = frame_rate(sheet.mod.engine, speed, sheet.mode);
        calc.step("At GameSpeed {}", describe_speed(sheet.mod.engine, speed, sheet.mode))
            .numbers("{} × {} / {}", amount, rate_text(frames.per_second), two_places(*rate.cycle))
            .gives(std::round(100 * amount * frames.per_second / *rate.cycle) / 100);
    }
    calculation.result = amount * sheet.rate.per_second / *rate.cycle;
    calculation.summary = text_of("{} {} a second, at {}{} game frames/s", two_places(*calculation.result), noun,
                                  sheet.rate.assumed ? "an assumed " : "", rate_text(sheet.rate.per_second));
}

// A trial has a mod of its own, so the carrier is found again by name.
Carrier carrier_called(const Simulation& alone, const std::string& id, TypeKind kind, const Key* key) {
    for (const Carrier& carrier : alone.type<WeaponType>().carriers) {
        if (carrier.unit.kind == kind && carrier.key->key == key && alone.mod().registry[carrier.unit].id == id)
            return carrier;
    }
    return carrier_in(alone.script().setup);
}

}  // namespace

double mean_cycle(const Calc& calc, const Firing& firing, const std::function<Tick(Tick)>& frames_to_next) {
    const WeaponType& weapon = firing.weapon;
    const int shots = weapon.shots_in_burst();
    double cycle = 0;
    for (int position = 0; position < shots;) {
        // All of an effect weapon's shots are alike, and so are a long burst's gaps after the fourth.
        int alike = weapon.has_effect() ? shots : 1;
        if (position == WeaponType::burst_delay_count) alike = std::max(shots - 1 - position, 1);
        cycle += alike * mean_gap(calc, firing, position, frames_to_next);
        if (alike > 1) calc.decide("That holds for {} shots of the burst", alike).from(weapon.burst);
        position += alike;
    }
    if (shots > 1)
        calc.step("The whole burst").from(weapon.burst).gives(std::round(cycle * 100) / 100, Unit::GameFrames);
    return cycle;
}

std::optional<double> vehicle_pace(const Calc& calc, const Firing& firing, TypeId /*unit*/) {
    calc.decide("It fires as soon as the weapon is ready").because("It checks in every game frame.");
    return mean_cycle(calc, firing, [](Tick wait) { return std::max<Tick>(wait, 1); });
}

std::optional<double> structure_pace(const Calc& calc, const Firing& firing, TypeId /*unit*/) {
    calc.decide("A structure's shots are an odd number of game frames apart")
        .because(
            "It checks its weapon only in every second game frame. Ammo, charging and SAM sites are not modelled.");
    return mean_cycle(calc, firing, [](Tick wait) { return std::max<Tick>(wait, 1) | 1; });
}

Carrier carrier_in(const Setup& setup) {
    return {.pace = setup[firer_field] == FirerKind::Structure ? structure_pace : vehicle_pace};
}

RateOfFire rate_of_fire(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Carrier& carrier,
                        Script script) {
    if (carrier.key) calc.decide("{} carries {}", mod.registry[carrier.unit].id, weapon.id).from(*carrier.key);
    if (carrier.rof_ability) script.setup.set(rof_ability_field, true);
    if (carrier.firepower_ability) script.setup.set(firepower_ability_field, true);
    RateOfFire rate{.shots = weapon.shots_in_burst(), .hold = hold_of(calc, mod, weapon, script)};
    const auto* projectile = type_named_by<ProjectileType>(mod, weapon.projectile);
    const int blasts = projectile ? std::max(*projectile->cluster, 0) : 1;
    rate.damage = static_cast<double>(shot_strength(silently, mod, weapon, script.setup)) * blasts * rate.shots;
    if (rate.hold.ends) rate.cycle = carrier.pace(calc, {mod, weapon, script, rate.hold.frames}, carrier.unit);
    return rate;
}

void add_firing_cycle(Worksheet& sheet, const WeaponType& weapon, const Carrier& carrier, std::string_view suffix,
                      std::string title) {
    sheet.add(text_of("firing-cycle{}", suffix), std::move(title), [&](const Calc& calc, Calculation& calculation) {
        const RateOfFire rate = rate_of_fire(calc, sheet.mod, weapon, carrier, sheet.script);
        if (!word_lack_of_cycle(calculation, rate)) return;
        calc.decide("It is the same number of game frames at every game speed");
        const double seconds = *rate.cycle / sheet.rate.per_second;
        calculation.result = rate.cycle;
        calculation.unit = Unit::GameFrames;
        calculation.seconds = seconds;
        calculation.summary =
            text_of("{} every {} game frames = {}: {} shots and {} damage a second, at {}{} game frames/s",
                    count_of(rate.shots, "shot"), two_places(*rate.cycle), quantity_text(seconds, Unit::Seconds),
                    two_places(rate.shots / seconds), two_places(rate.damage / seconds),
                    sheet.rate.assumed ? "an assumed " : "", rate_text(sheet.rate.per_second));
        if (rate.hold.frames > *weapon.rate_of_fire && weapon.has_effect())
            calculation.summary += ". Its effect holds it for longer than ROF";
        calculation.caveat = caveat_of(weapon, carrier, sheet.script);
    });
}

void add_rates_of_fire(Worksheet& sheet, const WeaponType& weapon, const Carrier& carrier) {
    const RateOfFire rate = rate_of_fire(silently, sheet.mod, weapon, carrier, sheet.script);
    const std::string caveat = caveat_of(weapon, carrier, sheet.script);
    sheet
        .add("shots-per-second", "Shots a second",
             [&](const Calc& calc, Calculation& calculation) {
                 calc.decide("Shots a second are Burst × game frames a second / cycle")
                     .from(weapon.burst, weapon.rate_of_fire);
                 add_rate(sheet, rate, rate.shots, "shots", calc, calculation);
             })
        .caveat = caveat;
    sheet
        .add(
            "damage-per-second", "Damage a second",
            [&](const Calc& calc, Calculation& calculation) {
                shot_strength(calc, sheet.mod, weapon, sheet.script.setup);
                StepWriter step = calc.step("Damage in one cycle");
                step.formula("strength × Burst × Cluster")
                    .because("This is before Verses, armour and spread, and without particles, waves or AmbientDamage.")
                    .from(weapon.burst)
                    .gives(rate.damage);
                if (const auto* projectile = type_named_by<ProjectileType>(sheet.mod, weapon.projectile))
                    step.from(projectile->cluster);
                add_rate(sheet, rate, rate.damage, "damage", calc, calculation);
            })
        .caveat = weapon.has_effect() ? "what the particles or the wave do is left out" : caveat;
}

Motion firing_motion(const Mod& mod, int weapon, const Carrier* carrier) {
    const WeaponType& type = mod.type<WeaponType>(weapon);
    const std::string_view firer = carrier ? std::string_view(mod.registry[carrier->unit].id) : "";
    const auto time = [id = std::string(firer), kind = carrier ? carrier->unit.kind : TypeKind::Weapon,
                       key = carrier ? carrier->key->key : nullptr](const Simulation& alone,
                                                                    Tick /*most_frames*/) -> OrHalt<Cycle> {
        const auto& fired = alone.type<WeaponType>();
        const RateOfFire rate =
            rate_of_fire(silently, alone.mod(), fired, carrier_called(alone, id, kind, key), alone.script());
        if (rate.hold.halt) return std::unexpected(*rate.hold.halt);
        Cycle cycle{.delay = *fired.rate_of_fire,
                    .first_delay = *fired.rate_of_fire,
                    .mean_frames = rate.cycle,
                    .damage = rate.damage};
        if (rate.cycle) cycle.frames = std::llround(std::min(*rate.cycle, 1e18));
        return cycle;
    };
    const auto values = [&type]() -> Result<std::vector<ValueRange>> {
        constexpr int most_tried = 1000000;
        const auto writing = [&type](int rof) { return KeyChanges{{type.rate_of_fire.key, value_text(rof)}}; };
        // Where many values give one pace, the present one is kept, or else the lowest.
        return std::vector<ValueRange>{
            {1, [&type, writing](int /*position*/) { return writing(*type.rate_of_fire); }, false},
            {most_tried, [writing](int position) { return writing(position - 1); }}};
    };
    return {.name = "firing",
            .label = carrier ? text_of("the firing cycle of {} on {}", type.id, firer)
                             : text_of("the firing cycle of {} alone", type.id),
            .type = {TypeKind::Weapon, weapon},
            .shots = type.shots_in_burst(),
            .firer = firer,
            .solving_note = type.has_effect() ? "Its effect holds the weapon too, so no ROF can beat that."
                                              : "These are means: each reload is ROF plus a random 0 to 2.",
            .speeds_note = "A reload is never rescaled, so only the frame rate differs.",
            .time = time,
            .values_to_try = values};
}

}  // namespace tickscope
