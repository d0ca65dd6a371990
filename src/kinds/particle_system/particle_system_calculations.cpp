// A particle system's calculations.
#include "kinds/particle/particle_calculations.h"
#include "kinds/particle_system/particle_system_kind.h"

namespace tickscope {

void ParticleSystemKind::explain(Worksheet& sheet, int index) const {
    const ParticleSystemType& type = sheet.mod.type<ParticleSystemType>(index);
    const auto held = particle_held_by(sheet.mod, type);
    if (*type.behaviour == Behaviour::Fire || *type.behaviour == Behaviour::Smoke) {
        sheet.add("emission-gap", "Gap between particles", [&](const Calc& calc, Calculation& calculation) {
            StepWriter step = calc.step("It emits by the game's clock");
            step.because("Not by its own age, and not by the game speed.").from(type.behaviour, type.spawn_frames);
            if (*type.behaviour == Behaviour::Smoke)
                step.formula("SpawnFrames at first, growing by Slowdown in each game frame")
                    .from(type.slowdown, type.spawn_cutoff);
            set_frames(calculation, step.gives(*type.spawn_frames, Unit::GameFrames), "between particles", sheet.rate);
        });
    }
    if (held && type.holds.written())
        add_particle_interval(sheet, sheet.mod.type<ParticleType>(*held),
                              "Interval of " + sheet.mod.type<ParticleType>(*held).id);
    if (held) sheet.types_covered.insert({TypeKind::Particle, *held});
    sheet.add_duration("system-length", "Life of the system", [&](const Calc& calc) {
        calc.decide("It is removed once it is closing and empty")
            .because(
                "A dead particle is taken to leave at once, and the system to start in the game frame of the shot. "
                "Either could be one game frame later.")
            .from(type.behaviour, type.holds, type.lifetime)
            .unconfirmed();
        if (held) note_particle_hazards(calc, sheet.mod, sheet.mod.type<ParticleType>(*held));
        return sheet.lifetime(calc);
    });
}

}  // namespace tickscope
