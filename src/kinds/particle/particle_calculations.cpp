#include "kinds/particle/particle_calculations.h"

#include "explain/palettes.h"
#include "kinds/particle/flame_reach.h"
#include "kinds/particle/particle_interval.h"
#include "kinds/particle/particle_kind.h"
#include "kinds/particle/particle_script.h"
#include "timing/approximate_paths.h"

namespace tickscope {
namespace {

void add_reach(Worksheet& sheet, const ParticleType& type) {
    sheet.add("flame-reach", "Where it reaches FinalDamageState", [&](const Calc& calc, Calculation& calculation) {
        const Setup& setup = sheet.script.setup;
        const auto reach = flame_reach(sheet.simulation);
        if (!reach) {
            const Halt& halt = reach.error();
            calculation.halts = true;
            calculation.summary = text_of("{} first", headline_of(halt.kind));
            calc.halt("{}", headline_of(halt.kind)).because("{}", halt.reason);
            return;
        }
        const int flown = reach->distance;
        const int distance = truncate32(course_of(setup[target_field]).length);
        calc.decide("The interval assumes a steady Velocity")
            .because(
                "Deacc is ignored, so a slowing flame falls short. The game also picks a random speed in each game "
                "frame, 90% of Velocity on average; {}.",
                sheet.script.seed || !pinned_jitter(setup).empty()
                    ? "this flight includes that"
                    : "this flight leaves that out until it is given a seed")
            .from(type.velocity, type.deacc);
        note_approximate_path(calc, sheet.mod.engine);
        calculation.caveat = path_caveat(sheet.mod.engine);
        calculation.result =
            calc.step("Flown by game frame {}", reach->frame)
                .because("{}", reach->reached
                                   ? "There it enters its last damaging state. It does not stop at the target."
                                   : "It goes out before its last damaging state.")
                .from(type.final_damage_state)
                .gives(flown, Unit::Leptons);
        calculation.unit = Unit::Leptons;
        const std::int64_t beyond = std::int64_t{flown} - distance;
        calculation.summary = text_of("{} leptons out: {} {} the target at {}", flown, std::abs(beyond),
                                      beyond < 0 ? "short of" : "past", distance);
    });
}

void note_colours(const Calc& calc, const ParticleType& type) {
    if (!type.is_pixel() || type.colours->size() > 1) return;
    calc.decide("{}", type.colours->empty() ? "The game stops when it first draws one" : "Its colour is unpredictable")
        .because("Drawing blends between two entries of ColorList.")
        .from(type.colours);
}

void note_wind(const Calc& calc, const Mod& mod, const ParticleType& type) {
    const Setting<int>& direction = mod.globals.wind_direction;
    const bool drifts =
        *type.behaviour == Behaviour::Smoke
            ? *type.wind_effect != 0
            : *type.wind_effect > 0 && (*type.behaviour == Behaviour::Gas || *type.behaviour == Behaviour::WeakGas);
    if (!drifts || (*direction >= 0 && *direction <= 7)) return;
    calc.decide("Its drift is unpredictable")
        .because("WindDirection is outside the game's table of 0 to 7. No wind is shown.")
        .from(type.wind_effect, direction);
}

}  // namespace

void add_particle_interval(Worksheet& sheet, const ParticleType& type, std::string title) {
    const Coord target = sheet.script.setup[target_field];
    sheet.add("particle-interval", std::move(title), [&](const Calc& calc, Calculation& calculation) {
        const int interval = particle_interval(calc, type, sheet.mod.engine, target).stored;
        set_frames(calculation, interval, "for each state", sheet.rate);
        if (interval <= 0) calculation.summary = quantity_text(interval, Unit::GameFrames) + " as stored";
        if (!type.is_stepped()) calculation.summary = text_of("{} as stored, and unused: it has no states", interval);
    });
    if (!makes_step_test(type)) return;
    for (const int id : {first_object_id, first_object_id + 1}) {
        const std::string_view parity = id % 2 == 0 ? "even" : "odd";
        sheet.add_delay(
            text_of("{}-id-period", parity), text_of("With an {} object id (half of all particles)", parity),
            "for each state", [&](const Calc& calc) {
                return step_period(calc, particle_interval(silently, type, sheet.mod.engine, target).stored, id)
                    .transform([](int period) { return std::abs(period); });
            });
    }
}

void note_particle_palette(Worksheet& sheet, const ParticleType& type) {
    if (!type.is_pixel()) {
        note_palette(sheet, type.id, PaletteId::Anim).because("Every particle with an SHP takes it.");
        return;
    }
    Calc(sheet.palette_steps)
        .decide("{} has no palette", type.id)
        .because("It is one pixel, coloured from ColorList.")
        .from(type.behaviour, type.colours);
}

void note_particle_hazards(const Calc& calc, const Mod& mod, const ParticleType& type) {
    note_wind(calc, mod, type);
    note_colours(calc, type);
    note_approximate_path(calc, mod.engine);
}

void ParticleKind::explain(Worksheet& sheet, int index) const {
    const ParticleType& type = sheet.mod.type<ParticleType>(index);
    add_particle_interval(sheet, type, "Interval");
    if (*type.behaviour == Behaviour::Fire) add_reach(sheet, type);
    sheet.add_duration("particle-life", "Life", [&](const Calc& calc) {
        sheet.simulation.start(calc);
        note_particle_hazards(calc, sheet.mod, type);
        return sheet.lifetime(calc);
    });
}

}  // namespace tickscope
