#include "kinds/weapon/reload.h"
#include "base/toward_zero.h"

namespace tickscope {
namespace {

// Double precision, rounded as the engine rounds.
struct Arithmetic {
    explicit Arithmetic(const Profile& engine) : toward_zero(engine.rounds_toward_zero) {}

    double sum(double a, double b) const { return toward_zero ? sum_toward_zero(a, b) : a + b; }
    double product(double a, double b) const { return toward_zero ? product_toward_zero(a, b) : a * b; }
    double reciprocal(double a) const {
        if (a == 0) return std::numeric_limits<double>::infinity();
        return toward_zero ? quotient_toward_zero(1, a) : 1 / a;
    }

    bool toward_zero;
};

Ticks full_reload(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Setup& setup, int extra) {
    const Arithmetic in(mod.engine);
    const double bias = setup[rof_bias_field].value_or(1);
    StepWriter step = calc.step("Reload");
    step.formula("ROF + a random 0 to 2").numbers("{} + {}", *weapon.rate_of_fire, extra).from(weapon.rate_of_fire);
    if (bias != 1)
        step.formula("ROF × the owner's bias + a random 0 to 2, fraction dropped")
            .numbers("{} × {} + {}", *weapon.rate_of_fire, bias, extra);
    const Ticks plain = step.gives(truncate32(in.sum(in.product(*weapon.rate_of_fire, bias), extra)), Unit::GameFrames);
    if (!setup[rof_ability_field]) return plain;
    const Setting<double>& bonus = mod.globals.veteran_rof;
    return calc.step("With the ROF ability")
        .formula("1 / (VeteranROF + 1) × reload, fraction dropped")
        .numbers("1 / ({:.9g} + 1) × {}", *bonus, plain)
        .from(bonus)
        .gives(truncate32(in.product(in.reciprocal(in.sum(*bonus, 1)), plain)), Unit::GameFrames);
}

}  // namespace

ReloadKind reload_kind(const WeaponType& weapon, int position) {
    if (weapon.has_effect()) return ReloadKind::Effect;
    if (position >= weapon.shots_in_burst() - 1) return ReloadKind::Full;
    const bool is_written = position < WeaponType::burst_delay_count && *weapon.burst_delay(position) != -1;
    return is_written ? ReloadKind::BurstDelay : ReloadKind::BurstGap;
}

Ticks reload_after(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Setup& setup, int position,
                   int draw) {
    switch (reload_kind(weapon, position)) {
    case ReloadKind::Effect:
        return calc.step("Reload")
            .because("A flame, spark, railgun or sonic weapon takes exactly ROF after every shot.")
            .from(weapon.rate_of_fire)
            .gives(*weapon.rate_of_fire, Unit::GameFrames);
    case ReloadKind::BurstDelay:
        return calc.step("Gap after shot {} of the burst", position + 1)
            .from(weapon.burst, weapon.burst_delay(position))
            .gives(*weapon.burst_delay(position), Unit::GameFrames);
    case ReloadKind::BurstGap:
        return calc.step("Gap after shot {} of the burst", position + 1)
            .because("With no BurstDelay it is a random 3 to 5.")
            .from(weapon.burst)
            .gives(draw, Unit::GameFrames);
    case ReloadKind::Full: break;
    }
    return full_reload(calc, mod, weapon, setup, draw);
}

int shot_strength(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Setup& setup) {
    if (*weapon.sonic || *weapon.fire_particles) {
        return calc.step("Strength of a shot")
            .because("Damage does not count: only the {} does harm.", *weapon.sonic ? "wave" : "flame")
            .from(weapon.damage, *weapon.sonic ? weapon.sonic : weapon.fire_particles)
            .gives(0);
    }
    int strength = calc.step("Strength of a shot").from(weapon.damage).gives(*weapon.damage);
    if (strength <= 0) return strength;
    const Arithmetic in(mod.engine);
    if (const double bias = setup[firepower_bias_field].value_or(1); bias != 1) {
        strength = calc.step("With the owner's bias")
                       .numbers("{} × {}", bias, strength)
                       .gives(truncate32(in.product(bias, strength)));
    }
    if (!setup[firepower_ability_field]) return strength;
    const Setting<double>& bonus = mod.globals.veteran_combat;
    return calc.step("With the FIREPOWER ability")
        .formula("(VeteranCombat + 1) × strength, fraction dropped")
        .numbers("({:.9g} + 1) × {}", *bonus, strength)
        .from(bonus)
        .gives(truncate32(in.product(in.sum(*bonus, 1), strength)));
}

}  // namespace tickscope
