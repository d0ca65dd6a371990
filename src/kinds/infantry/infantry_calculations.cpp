// A soldier's calculations, and what can be timed in him.
#include "explain/palettes.h"
#include "kinds/infantry/infantry_kind.h"
#include "kinds/infantry/soldier.h"
#include "kinds/unit/unit_parts.h"

namespace tickscope {
namespace {

constexpr std::string_view only_idles = "Only Idle1 and Idle2 follow the game speed.";

OrHalt<Cycle> action_cycle(const Calc& calc, const InfantryType& type, Doing doing, GameSpeed speed) {
    const OrHalt<Ticks> delay = action_delay(calc, doing, speed);
    if (!delay) return std::unexpected(delay.error());
    const int count = std::max(type.count(doing), 0);
    const Tick frames = calc.step("One pass")
                            .formula("count × delay")
                            .numbers("{} × {}", count, *delay)
                            .from(type.action(doing))
                            .gives(Tick{count} * *delay, Unit::GameFrames);
    return Cycle{*delay, *delay, frames};
}

bool can_be_timed(const InfantryType& type, Doing doing) {
    return type.count(doing) > 0 && fixed_delay(doing) > 0 && !is_never_played(doing);
}

void add_idle_gap(Worksheet& sheet) {
    const Setting<double>& frequency = sheet.mod.globals.idle_frequency;
    sheet.add("idle-gap", "Time between idles", [&](const Calc& calc, Calculation& calculation) {
        const auto bound = [&](std::string_view which, int factor) {
            return calc.step("{} wait", which)
                .formula(text_of("{} × IdleActionFrequency", factor))
                .numbers("{} × {:.6g}", factor, *frequency)
                .from(frequency)
                .gives(truncate32(factor * *frequency), Unit::GameFrames);
        };
        const int least = bound("Shortest", 450);
        const int most = bound("Longest", 1800);
        calc.decide("Then 3 times in 11 he tries Idle1, and 3 times Idle2")
            .because("Otherwise he turns, or does nothing. Here he idles only when an event says so.");
        calculation.summary = text_of("A random {} to {} game frames, at every game speed", least, most);
    });
}

void explain_prone_fire(const Calc& calc, const InfantryType& type) {
    if (!type.can_lie_down()) return;
    StepWriter step = calc.decide("This is for standing");
    step.from(type.release_prone, type.fire_prone);
    if (*type.release_prone > type.count(Doing::FireProne)) {
        step.because(
            "Prone, FireProne ends before the shot leaves, so he shoots from Prone at 6 game frames a picture.");
    } else {
        step.because("Prone, the shot leaves at picture {} of the action instead of {}.", *type.release_prone,
                     *type.release_up);
    }
}

}  // namespace

std::optional<double> soldier_pace(const Calc& calc, const Firing& firing, TypeId unit) {
    const InfantryType& type = firing.mod.type<InfantryType>(unit.index);
    const Tick release = *type.release_up;
    const Tick count = std::max(type.count(Doing::FireUp), 0);
    if (!type.fires_standing()) {
        calc.decide("Standing, he never shoots")
            .because("The shot leaves at picture {} of the FireUp action, which never gets there.", release)
            .from(type.release_up, type.fire_up);
        return std::nullopt;
    }
    calc.decide("His shots are at least {} apart, and {} more than the reload", count_of(count + 1, "game frame"),
                release)
        .because("The reload starts at the shot. The next firing action starts after it, and shoots at its picture {}.",
                 release)
        .from(type.release_up, type.fire_up);
    const double cycle = mean_cycle(calc, firing, [&](Tick wait) { return std::max(release + wait, count + 1); });
    explain_prone_fire(calc, type);
    return cycle;
}

void InfantryKind::explain(Worksheet& sheet, int index) const {
    const InfantryType& type = sheet.mod.type<InfantryType>(index);
    add_weapon_calculations(sheet, {facts.id, index}, type);
    add_picture_layout(sheet, type.file, pictures_shown(sheet.mod, type));
    sheet.add("game-speed-effect", "What the game speed does", [&](const Calc& calc, Calculation& calculation) {
        calc.decide("The two idles are rescaled as they start")
            .because("Their delay is 2 at GameSpeed 0 and 1, and otherwise 1.")
            .from(type.idle1, type.idle2);
        calc.decide("Every other action has a fixed delay")
            .because("Walk and Struggle take 3 game frames a picture, Prone 6, and the rest 1.");
        calc.decide("Normalized does nothing here").from(type.normalized);
        calculation.summary = "Only Idle1 and Idle2 follow the game speed, and Normalized does nothing here";
    });
    for (const Doing doing : every_action()) {
        if (!can_be_timed(type, doing)) continue;
        sheet.add_duration(
            "action-" + lower(doing_names[doing]), std::string(doing_names[doing]), [&](const Calc& calc) {
                return action_cycle(calc, type, doing, sheet.script.speed).transform([](const Cycle& cycle) {
                    return Lifetime{*cycle.frames};
                });
            });
    }
    if (can_be_timed(type, Doing::Idle1) || can_be_timed(type, Doing::Idle2)) add_idle_gap(sheet);
    add_normalized_effect(sheet, type, only_idles);
    note_palette(sheet, type.id, PaletteId::Unit).because("Every soldier is.");
}

std::vector<Motion> InfantryKind::motions(const Mod& mod, int index) const {
    const InfantryType& type = mod.type<InfantryType>(index);
    std::vector<Motion> all = weapon_motions(mod, {facts.id, index}, type);
    for (const Doing doing : {Doing::Idle1, Doing::Idle2, Doing::Walk}) {
        if (!can_be_timed(type, doing)) continue;
        all.push_back({.name = doing_names[doing],
                       .label = text_of("one pass of {}", doing_names[doing]),
                       .type = {facts.id, index},
                       .leads_all_speeds = is_idling(doing),
                       .speeds_note = only_idles,
                       .time =
                           [doing](const Simulation& alone, Tick /*most_frames*/) {
                               return action_cycle(silently, alone.type<InfantryType>(), doing, alone.script().speed);
                           },
                       .values_to_try = []() -> Result<std::vector<ValueRange>> {
                           return refuse(
                               "",
                               "a soldier's action has no delay field: only its number of pictures changes its time");
                       }});
    }
    return all;
}

}  // namespace tickscope
