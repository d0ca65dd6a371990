// A particle's life, damage, colour and wind: values that stop the game, wrap or do nothing.
#include "formats/ini_values.h"
#include "lint/rules/rules.h"

namespace tickscope {
namespace {

void check_life(const Inspected& type, const ParticleType& particle) {
    const Setting<int>& life = particle.max_ec;
    const bool is_railgun = *particle.behaviour == Behaviour::Railgun;
    if (*life == 0 && !is_railgun) {
        type.report("max-ec-zero", life,
                    "{} makes the game divide by zero and stop when the first particle is created.", said(life))
            .fix(life, 1);
    } else if (*life == 1 && !is_railgun) {
        type.report("particle-life-one", life, "{} is its life in game frames, so it is gone after the first.",
                    said(life));
    } else if (*life < 0 || *life > 32768) {
        type.report("particle-life-wraps", life, "{} can wrap the 16-bit life, so {}.", said(life),
                    *life < 0 ? "it can last about 65,000 game frames and keep its system alive that long"
                              : "some particles die far too early")
            .fix(life, *life < 0 ? s32(std::min<Count>(-Count{*life}, 32768)) : 32768)
            .with({.setup = {.lifetime_bonus = *life < 0 ? 0 : *life - 1}});
    }
}

void check_damage(const Inspected& type, const ParticleType& particle) {
    const bool is_fire = *particle.behaviour == Behaviour::Fire;
    if (*particle.damage == 0 || (!is_fire && *particle.behaviour != Behaviour::Gas)) return;
    if (*particle.max_dc <= 0 && *particle.max_dc > -32768) {
        type.report("particle-never-damages", written_or(particle.max_dc, particle.damage),
                    "{} is never dealt in practice: with {} the first damage tick is {} game frames away.",
                    said(particle.damage), said(particle.max_dc), u16(*particle.max_dc - 1) + 1);
    }
    if (is_fire && *particle.final_damage_state < *particle.start_state) {
        type.report("particle-never-damages", particle.final_damage_state,
                    "{} is never dealt: its last damaging state, {}, comes before {}.", said(particle.damage),
                    *particle.final_damage_state, said(particle.start_state));
    }
}

void check_wind(const Inspected& type, const ParticleType& particle) {
    const Setting<int>& wind = particle.wind_effect;
    const bool is_gas = *particle.behaviour == Behaviour::Gas || *particle.behaviour == Behaviour::WeakGas;
    if (is_gas && *wind > 10) {
        type.report("gas-wind-crash", wind,
                    "{} is above 10, so the game divides by zero and stops when the first particle moves.", said(wind))
            .lower_to(Severity::Warning, *particle.max_ec == 1)  // It then dies before it moves.
            .fix(wind, 10);
    }
    const Setting<int>& direction = type.mod.globals.wind_direction;
    const bool drifts = is_gas ? *wind > 0 : *particle.behaviour == Behaviour::Smoke && *wind != 0;
    if (drifts && (*direction < 0 || *direction > 7)) {
        type.report("wind-direction-invalid", wind,
                    "{} drifts unpredictably: [General] has {}, and the game's table covers only 0 to 7.", said(wind),
                    said(direction))
            .fix(direction, 1);
    }
}

void check_colour_list(const Inspected& type, const Setting<Colours>& colours) {
    if (!colours.written()) return;
    const std::string_view text = colours.source->text;
    std::string tidy(text);
    std::erase_if(tidy, is_blank);
    if (read_colour_list(tidy) != *colours) {
        type.report("colour-list-misread", colours, "{} is read as {}: a blank before a bracket makes that red 0.",
                    said(colours), excerpt(value_text(*colours)))
            .fix(colours, tidy);
    } else if (split(text, ',').size() % 3 != 0) {
        type.report("colour-list-misread", colours,
                    "{} is read as {}: numbers are taken in threes, not by their brackets, and the rest is dropped.",
                    said(colours), excerpt(value_text(*colours)));
    }
}

}  // namespace

void check_particle_values(const Inspected& type, const ParticleType& particle) {
    if (*particle.behaviour == Behaviour::None && !particle.behaviour.source)
        type.report("no-behaviour", particle.behaviour, "has no BehavesLike, so it is a still picture of frame 0.");
    check_life(type, particle);
    check_damage(type, particle);
    check_wind(type, particle);
    if (particle.is_pixel()) return check_colour_list(type, particle.colours);

    for (const Setting<int>* key : {&particle.start_state, &particle.end_state, &particle.state_advance,
                                    &particle.final_damage_state, &particle.translucency}) {
        const int written = as_written(*key);
        if (written == s8(written)) continue;
        type.report("particle-byte-wraps", *key, "{} is kept in one signed byte, so it wraps to {}.", said(*key),
                    s8(written))
            .fix(*key, std::clamp(written, -128, 127));
    }
    const int share = s8(*particle.translucency);
    if (share != 0 && Particle{.translucency = share}.drawn_translucency(Setup().detail) == 0) {
        type.report("particle-translucency-ignored", particle.translucency,
                    "{} is drawn solid: only 25, 50 and 75 to 127 count.", said(particle.translucency))
            .fix(particle.translucency, (std::clamp(*particle.translucency, 25, 75) + 12) / 25 * 25);
    }
}

}  // namespace tickscope
