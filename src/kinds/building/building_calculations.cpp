// A structure's calculations. The Manual steps are the rows of docs/engine/structures.md, section 11.
#include "base/narrow.h"
#include "explain/palettes.h"
#include "explain/worksheet.h"
#include "kinds/building/attachment_calculations.h"
#include "kinds/building/building_kind.h"
#include "kinds/building/building_script.h"
#include "kinds/building/file_lettering.h"
#include "kinds/building/sequence_delay.h"
#include "kinds/building/structure_frame.h"
#include "kinds/building/unused_pictures.h"

namespace tickscope {
namespace {

constexpr std::string_view each_picture = "for each picture";

// "frames 2 to 6", "frame 0".
std::string frame_span(const SequenceTiming& timing, int offset) {
    const std::int64_t first = std::int64_t{timing.first} + offset;
    return timing.count > 1 ? text_of("pictures {} to {}", first, first + timing.count - 1)
                            : text_of("picture {}", first);
}

void add_sequence(Worksheet& sheet, const BuildingType& type, std::string id, std::string title, Sequence sequence,
                  Route route) {
    sheet.add_delay(std::move(id), std::move(title), each_picture, [&](const Calc& calc) {
        const SequenceTiming timing = sequence_timing(silently, type, sequence);
        if (!sequences_loop(type) && timing.delay != 0 && route != Route::Immediate) {
            calc.manual("A sequence that runs past its end starts again")
                .because("Not with Turret=yes or ChargeAnim=yes: the picture counter keeps rising.")
                .from(type.turret, type.charge_anim)
                .differs();
        }
        if (*type.nuke_silo && !type.launches_with_sequences() && sequence != Sequence::Idle) {
            calc.decide("A launch does not play it")
                .because("In this engine a silo plays its special animations instead.")
                .from(type.nuke_silo);
        }
        if (route == Route::Immediate && sequence != Sequence::Idle) {
            calc.manual("Active and aux delays are used as written")
                .because("The exception is one set as the map loads, with Normalized=yes, until its first loop.")
                .differs(*type.normalized);
        }
        return sequence_delay(calc, type, sequence, route, sheet.script.speed);
    });
}

void add_sequences(Worksheet& sheet, const BuildingType& type) {
    add_sequence(sheet, type, "idle-delay", "Idle, once rescaled", Sequence::Idle, Route::Loop);
    add_sequence(sheet, type, "first-idle-delay", "First idle cycle of a placed structure", Sequence::Idle,
                 Route::Immediate);
    for (Calculation& idle : std::span(sheet.calculations).last(2)) idle.is_aside = !type.idle.first.written();
    const Setup& setup = sheet.script.setup;
    if (setup[start_field] == Start::Placed && setup[first_sequence_field] != Sequence::Idle) {
        add_sequence(sheet, type, "setup-delay",
                     text_of("First {} cycle, set as the map loads", sequence_names[setup[first_sequence_field]]),
                     setup[first_sequence_field], Route::Immediate);
    }
    for (const Sequence sequence : {Sequence::Active, Sequence::Aux1, Sequence::Aux2}) {
        if (!type.written(sequence).first.written()) continue;
        const std::string_view name = sequence_names[sequence];
        add_sequence(sheet, type, text_of("{}-delay", name), text_of("The {} sequence", name), sequence,
                     Route::Requested);
    }
}

void add_buildup(Worksheet& sheet, const BuildingType& type) {
    const SequenceTiming timing = sequence_timing(silently, type, Sequence::Construction);
    Calculation& delay = sheet.add_delay("buildup-delay", "Buildup", each_picture, [&](const Calc& calc) {
        return sequence_delay(calc, type, Sequence::Construction, Route::Immediate, sheet.script.speed);
    });
    if (timing.delay == 0) {
        delay.summary =
            type.buildup_file.exists() ? "0 game frames: the buildup is skipped" : "0 game frames: there is no buildup";
    }
    delay.is_aside = !type.buildup.written();
    if (!type.buildup_file.exists()) return;
    if (!*type.gate) note_assumed(delay, type.buildup_file);

    Calculation& length =
        sheet.add("buildup-length", "Length of the buildup", [&](const Calc& calc, Calculation& calculation) {
            const bool stuck = timing.count <= 1 && timing.delay != 0;
            calc.manual("A buildup is rescaled if its start is queued, or it loops")
                .because(
                    "It is never queued, and loops only when stuck. So it takes the same number of game frames at "
                    "every speed.")
                .differs(!stuck);
            calc.manual("A built structure reaches idle from its buildup")
                .because("It is idle just before it too. Both times the delay is rescaled.")
                .differs();
            if (stuck) {
                calc.decide("It never ends").because("It ends by advancing to its last picture, and it starts there.");
                calculation.summary = "Building and selling never finish";
                return;
            }
            if (!type.undeploys_into->name.empty()) {
                calc.decide("This is for a structure that a yard builds")
                    .because("How a deploying vehicle starts its buildup is not known.")
                    .from(type.undeploys_into)
                    .unconfirmed();
            }
            const Tick step_frames = timing.delay < 0 ? 1 : timing.delay;
            set_frames(calculation,
                       calc.step("Time to reach the last picture")
                           .formula("(pictures − 1) × delay")
                           .numbers("({} − 1) × {}", timing.count, step_frames)
                           .because("The last picture is never shown.")
                           .gives((Tick{timing.count} - 1) * step_frames, Unit::GameFrames),
                       "in all", sheet.rate);
        });
    if (!*type.gate) note_assumed(length, type.buildup_file);
}

void describe_damaged_idle(const Calc& calc, const BuildingType& type) {
    const SequenceTiming idle = sequence_timing(silently, type, Sequence::Idle);
    calc.decide("Idle draws {} when damaged", frame_span(idle, 1))
        .formula("picture + 1")
        .because("Healthy, it draws {}.", frame_span(idle, 0))
        .from(type.idle);
    if (idle.count < 2) return;
    calc.manual("Picture {} is drawn both healthy and damaged", add32(idle.first, 1))
        .because(
            "{}",
            idle.delay == 0
                ? "That needs a delay. With 0, idle holds its first picture, so only that and the next are ever shown."
                : "All the damaged pictures but the last are healthy art.")
        .differs(idle.delay == 0);
}

void check_room_for_damage(const Calc& calc, const BuildingType& type, const SequenceTiming& timing,
                           const std::string& frames) {
    const ShapeFile& file = type.main_file;
    const Tick needed = 2 * (Tick{timing.first} + std::max(timing.count, 1) + damage_offset(silently, type));
    calc.manual("Its damaged art is {}", frames)
        .because("That takes at least {} pictures in the file, since the second half is shadows. {} {} {}.", needed,
                 file.exists() ? file.name : "A missing file", file.assumed() ? "is assumed to have" : "has",
                 file.frames)
        .differs(file.frames < needed);
}

void add_damage(Worksheet& sheet, const BuildingType& type) {
    sheet.add("damage-offset", "Damage offset", [&](const Calc& calc, Calculation& calculation) {
        calculation.result = damage_offset(calc, type);
        calculation.unit = Unit::ArtFrames;
        calculation.summary =
            quantity_text(*calculation.result, Unit::ArtFrames) + ", added to active, aux1 and aux2 when damaged";
        calculation.is_aside = !type.active.first.written() && !type.aux1.first.written() && !type.aux2.first.written();
    });
    sheet.add("damaged-frames", "Damaged pictures", [&](const Calc& calc, Calculation& calculation) {
        const double threshold = *sheet.mod.globals.condition_yellow;
        calc.decide("Damaged at or below {:.7g}% health", threshold * 100)
            .formula("hit points / Strength ≤ ConditionYellow")
            .from(sheet.mod.globals.condition_yellow, type.strength);
        if (*type.gate) {
            calculation.summary = text_of("A gate draws picture {} when damaged and shut", add32(*type.gate_stages, 1));
            calc.decide("A gate ignores its sequences").formula("GateStages + 1").from(type.gate, type.gate_stages);
            return;
        }
        describe_damaged_idle(calc, type);
        calculation.summary = "Idle: " + frame_span(sequence_timing(silently, type, Sequence::Idle), 1);
        for (const Sequence sequence : {Sequence::Active, Sequence::Aux1, Sequence::Aux2}) {
            if (!type.written(sequence).first.written()) continue;
            const SequenceTiming timing = sequence_timing(silently, type, sequence);
            const std::string frames = frame_span(timing, damage_offset(silently, type));
            calc.decide("{} draws {} when damaged", type.written(sequence).first.key->name, frames)
                .formula("picture + damage offset")
                .because("Healthy, it draws {}.{}", frame_span(timing, 0),
                         type.launches_with_sequences() && sequence == Sequence::Active
                             ? " A real launch moves on before the last is shown."
                             : "")
                .from(type.written(sequence));
            check_room_for_damage(calc, type, timing, frames);
            calculation.summary += text_of("; {}: {}", sequence_names[sequence], frames);
        }
    });
}

void add_doors(Worksheet& sheet, const BuildingType& type) {
    if (*type.gate || !type.door_anim->empty()) {
        sheet.add("door-travel", *type.gate ? "The gate" : "The door", [&](const Calc& calc, Calculation& calculation) {
            set_frames(calculation, door_travel(calc, type), "to open or close", sheet.rate);
        });
    }
    if (!*type.gate || !type.gate_close_delay.written()) return;
    sheet.add("gate-close-delay", "Closing by itself", [&](const Calc& calc, Calculation& calculation) {
        calc.decide("Here it stays open until you close it")
            .because("In the game the wait starts as it begins to open, or when last blocked.");
        set_frames(calculation, gate_wait(calc, type), "at the earliest", sheet.rate);
    });
}

void add_unused_pictures(Worksheet& sheet, const BuildingType& type) {
    const std::string unused = pictures_never_drawn(sheet.simulation);
    if (unused.empty()) return;
    sheet.add("unused-pictures", "Pictures that are never drawn", [&](const Calc& calc, Calculation& calculation) {
        calc.decide("No sequence reaches them, healthy or damaged")
            .because("They count from 0. The second half of the file is shadows.")
            .from(type.idle);
        calculation.summary = upper(unused.substr(0, 1)) + unused.substr(1);
    });
}

void note_structure_palette(Worksheet& sheet, const BuildingType& type) {
    if (!type.has_section) return;
    note_palette(sheet, type.id, *type.terrain_palette ? PaletteId::Terrain : PaletteId::Unit)
        .because("{}", *type.terrain_palette ? "TerrainPalette=yes chooses it."
                                             : "Structures take it, unless TerrainPalette=yes.")
        .from(type.terrain_palette);
}

// Only for a name that some engine might change.
void add_file_name(Worksheet& sheet, const BuildingType& type) {
    const std::string& name = type.picture_name();
    if (!type.has_section || *type.theater || name.size() < 2) return;
    if (!*type.new_theater && !std::ranges::contains(sheet.mod.theaters, upper(name[1]), &Theater::letter)) return;
    sheet.add("file-name", "Its file's name", [&](const Calc& calc, Calculation& calculation) {
        calculation.summary = upper(lettered_name(calc, ShapeFinder(sheet.mod, nullptr), type, name)) + ".SHP";
    });
}

}  // namespace

void BuildingKind::explain(Worksheet& sheet, int index) const {
    const BuildingType& type = sheet.mod.type<BuildingType>(index);
    if (!type.has_section || *type.wall) {
        sheet.add("not-drawn", "In the game", [&](const Calc& calc, Calculation& calculation) {
            calculation.summary = *type.wall ? "A wall turns into a map overlay, and has no sequences"
                                             : "It loads no art, and draws nothing";
            *type.wall ? calc.decide("It is a wall").from(type.wall)
                       : calc.decide("No rules file has a section [{}]", type.id);
        });
    }
    // What moves comes first, and in real mods that is nearly always an attachment.
    const bool idle_moves = *type.idle.delay != 0;
    if (!idle_moves) add_attachment_calculations(sheet, type);
    add_sequences(sheet, type);
    if (idle_moves) add_attachment_calculations(sheet, type);
    add_doors(sheet, type);
    add_buildup(sheet, type);
    add_damage(sheet, type);
    add_unused_pictures(sheet, type);
    add_file_name(sheet, type);
    note_structure_palette(sheet, type);
}

}  // namespace tickscope
