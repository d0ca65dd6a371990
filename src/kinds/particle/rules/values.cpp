// A particle's life, damage, colour and wind: values that stop the game, wrap or do nothing.
#include "formats/ini_values.h"
#include "kinds/particle/particle.h"
#include "kinds/particle/particle_script.h"
#include "kinds/particle/rules/checks.h"
#include "kinds/particle/rules/shared.h"

namespace tickscope {
namespace {

bool drifts_as_gas(const ParticleType& particle) {
    return *particle.behaviour == Behaviour::Gas || *particle.behaviour == Behaviour::WeakGas;
}

constexpr TypeCheck<ParticleType> particle_value_table[]{
    {no_behaviour_rule,
     [](const Inspected& type, const ParticleType& particle) {
         if (*particle.behaviour == Behaviour::None && !particle.behaviour.source)
             type.report(particle.behaviour, "has no BehavesLike, so it stays on picture 0.");
     }},

    {{"max-ec-zero", Severity::Error, "MaxEC is 0", "Creating the particle divides by zero."},
     [](const Inspected& type, const ParticleType& particle) {
         const Setting<int>& life = particle.max_ec;
         if (*life != 0 || *particle.behaviour == Behaviour::Railgun) return;
         type.report(life, "{} makes the game divide by zero and stop at the first particle.", key_and_value(life))
             .fix(life, 1);
     }},

    {{"particle-life-one", Severity::Warning, "Lives one game frame", "`MaxEC` is 1, which is its default."},
     [](const Inspected& type, const ParticleType& particle) {
         const Setting<int>& life = particle.max_ec;
         if (*life != 1 || *particle.behaviour == Behaviour::Railgun) return;
         type.report(life, "{} is its life in game frames, so it is gone after the first.", key_and_value(life));
     }},

    {{"particle-life-wraps", Severity::Warning, "Life can wrap",
      "A `MaxEC` below 0 or above 32768 does not fit the game's count."},
     [](const Inspected& type, const ParticleType& particle) {
         const Setting<int>& life = particle.max_ec;
         if (*life < 0 || *life > 32768) {
             type.report(life, "{} can overflow the game's count of its life, so {}.", key_and_value(life),
                         *life < 0 ? "it can last about 65,000 game frames and keep its system alive that long"
                                   : "some particles die far too early")
                 .fix(life, *life < 0 ? s32(std::min<Count>(-Count{*life}, 32768)) : 32768)
                 .with({.setup = Setup().with(lifetime_bonus_field, *life < 0 ? 0 : *life - 1)});
         }
     }},

    {{"particle-never-damages", Severity::Warning, "Never deals its damage",
      "`MaxDC` is 0 or negative, or `FinalDamageState` comes before `StartStateAI`."},
     [](const Inspected& type, const ParticleType& particle) {
         const bool is_fire = *particle.behaviour == Behaviour::Fire;
         if (*particle.damage == 0 || (!is_fire && *particle.behaviour != Behaviour::Gas)) return;
         if (*particle.max_dc <= 0 && *particle.max_dc > -32768) {
             type.report(written_or(particle.max_dc, particle.damage),
                         "{} is never dealt in practice: with {} the first damage tick is {} game frames away.",
                         key_and_value(particle.damage), key_and_value(particle.max_dc), u16(*particle.max_dc - 1) + 1);
         }
         if (is_fire && *particle.final_damage_state < *particle.start_state) {
             type.report(
                 particle.final_damage_state, "{} is never dealt: its last damaging state, {}, comes before {}.",
                 key_and_value(particle.damage), *particle.final_damage_state, key_and_value(particle.start_state));
         }
     }},

    {{"gas-wind-crash", Severity::Error, "WindEffect above 10", "Moving the gas divides by zero."},
     [](const Inspected& type, const ParticleType& particle) {
         const Setting<int>& wind = particle.wind_effect;
         if (!drifts_as_gas(particle) || *wind <= 10) return;
         type.report(wind, "{} is above 10, so the game divides by zero and stops when the first particle moves.",
                     key_and_value(wind))
             .lower_to(Severity::Warning, *particle.max_ec == 1)  // It then dies before it moves.
             .fix(wind, 10);
     }},

    {{"wind-direction-invalid", Severity::Warning, "Wind has no direction",
      "`WindEffect` is in use, and `WindDirection` is not 0 to 7."},
     [](const Inspected& type, const ParticleType& particle) {
         const Setting<int>& wind = particle.wind_effect;
         const Setting<int>& direction = type.mod.globals.wind_direction;
         const bool drifts =
             drifts_as_gas(particle) ? *wind > 0 : *particle.behaviour == Behaviour::Smoke && *wind != 0;
         if (drifts && (*direction < 0 || *direction > 7)) {
             type.report(wind, "{} drifts unpredictably: [General] has {}, and the game's table covers only 0 to 7.",
                         key_and_value(wind), key_and_value(direction))
                 .fix(direction, 1);
         }
     }},

    {{"colour-list-misread", Severity::Warning, "ColorList is misread",
      "A space before a bracket makes that red 0, and an unfinished triple is dropped."},
     [](const Inspected& type, const ParticleType& particle) {
         const Setting<Colours>& colours = particle.colours;
         if (!particle.is_pixel() || !colours.written()) return;
         const std::string_view text = colours.source->text;
         std::string tidy(text);
         std::erase_if(tidy, is_blank);
         if (read_colour_list(tidy) != *colours) {
             type.report(colours, "{} is read as {}: a space before a bracket makes that red 0.",
                         key_and_value(colours), excerpt(value_text(*colours)))
                 .fix(colours, tidy);
         } else if (split(text, ',').size() % 3 != 0) {
             type.report(
                 colours,
                 "{} is read as {}: numbers are taken in threes, whatever the brackets, and the rest is dropped.",
                 key_and_value(colours), excerpt(value_text(*colours)));
         }
     }},

    {{"particle-byte-wraps", Severity::Warning, "Value wraps",
      "States, `StateAIAdvance` and `Translucency` are kept from -128 to 127."},
     [](const Inspected& type, const ParticleType& particle) {
         if (particle.is_pixel()) return;
         for (const Setting<int>* key : {&particle.start_state, &particle.end_state, &particle.state_advance,
                                         &particle.final_damage_state, &particle.translucency}) {
             const int written = as_written(*key);
             if (written == s8(written)) continue;
             type.report(*key, "{} wraps to {}: the game keeps only -128 to 127.", key_and_value(*key), s8(written))
                 .fix(*key, std::clamp(written, -128, 127));
         }
     }},

    {{"particle-translucency-ignored", Severity::Warning, "Translucency is ignored",
      "Only 25, 50 and 75 to 127 count."},
     [](const Inspected& type, const ParticleType& particle) {
         if (particle.is_pixel()) return;
         const int share = s8(*particle.translucency);
         if (share != 0 && Particle{.translucency = share}.drawn_translucency(Setup()[detail_field]) == 0) {
             type.report(particle.translucency, "{} is drawn solid: only 25, 50 and 75 to 127 count.",
                         key_and_value(particle.translucency))
                 .fix(particle.translucency, (std::clamp(*particle.translucency, 25, 75) + 12) / 25 * 25);
         }
     }},
};

}  // namespace

TypeChecks<ParticleType> particle_value_checks() { return particle_value_table; }

}  // namespace tickscope
