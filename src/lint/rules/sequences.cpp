// A structure's four written sequences: whether they play, move and end.
#include "lint/rules/rules.h"
#include "timing/rescale.h"
#include "timing/sequence_delay.h"

namespace tickscope {
namespace {

std::string sequence_text(int first, int count, int delay) { return text_of("{},{},{}", first, count, delay); }

void check_played_sequence(const Inspected& type, const BuildingType& building, Sequence sequence) {
    const SequenceSetting& keys = building.written(sequence);
    const auto [first, count, delay] = sequence_timing(silently, building, sequence);
    const Script script = script_showing(building, sequence);
    const std::string line = said(keys.first);
    if (first < 0 || count <= 0) {
        type.report("sequence-bad-range", first < 0 ? keys.first : keys.count, "{} {}.", line,
                    first < 0 ? "starts below frame 0, and nothing is drawn for a negative frame"
                              : "has a count below 1, so only its first frame shows")
            .fix(keys.first, sequence_text(std::max(first, 0), std::max(count, 1), delay))
            .with(script);
    }
    if (count > 1 && delay == 0) {
        type.report("sequence-frozen", keys.first,
                    "{} has {} frames and no delay, so only the first shows. The third number is the delay.", line,
                    count)
            .with(script);
    }
    if (delay < 0) {
        const bool idle = sequence == Sequence::Idle;
        type.report("sequence-negative-delay", keys.delay, "{} has a negative delay, {}.", line,
                    idle ? "so the rescale reads outside its table and the timing is arbitrary" : "which acts as 1")
            .lower_to(Severity::Note, !idle)
            .fix(keys.first, sequence_text(first, count, 1))
            .with(script);
    }
    if (delay != 0 && !sequences_loop(building)) {
        type.report(
                "runaway-stage", keys.first,
                "{} never loops, because of {}: it runs on through the damaged frames and sticks on a shadow frame.",
                line, said(*building.turret ? building.turret : building.charge_anim))
            .with(script);
    }
}

void check_missile_silo(const Inspected& type, const BuildingType& silo) {
    const Script launch = script_showing(silo, Sequence::Active);
    const SequenceTiming active = sequence_timing(silently, silo, Sequence::Active);
    if (!sequences_loop(silo)) {
        const Setting<bool>& cause = *silo.turret ? silo.turret : silo.charge_anim;
        type.report("silo-never-fires", cause,
                    "{} stops its sequences from signalling their end, so a launch waits for ever.", said(cause))
            .with(launch);
    } else if (active.delay != 0 && active.count <= 1) {
        type.report("silo-never-fires", silo.active.first,
                    "{} has a delay but no second frame to step to, so a launch waits for ever.",
                    said(silo.active.first))
            .fix(silo.active.first, sequence_text(active.first, active.count, 0))
            .with(launch);
    }
    for (const auto& [sequence, allowed] : {std::pair(Sequence::Aux1, 15), std::pair(Sequence::Aux2, 6)}) {
        const SequenceTiming timing = sequence_timing(silently, silo, sequence);
        const Count length = Count{timing.count} * timing.delay;
        if (timing.count <= 1 || length <= allowed) continue;
        type.report("aux-cut-short", silo.written(sequence).first,
                    "{} needs {} game frames, and a launch gives it {}, so the rest is not shown.",
                    said(silo.written(sequence).first), length, allowed)
            .with(launch);
    }
}

void check_idle_pace(const Inspected& type, const BuildingType& building) {
    const SequenceTiming idle = sequence_timing(silently, building, Sequence::Idle);
    if (idle.delay == 0 || !sequence_plays(building, Sequence::Idle)) {
        if (!*building.normalized) return;
        type.report("normalized-unused", building.normalized,
                    "{} does nothing: its idle sequence does not move, and attached animations need their own.",
                    said(building.normalized));
        return;
    }
    if (idle.delay < 0 || !sequences_loop(building)) return;
    const auto delay_by = [&](Route route, GameSpeed speed) {
        return *sequence_delay(silently, building, Sequence::Idle, route, speed);
    };
    if (idle.delay >= first_formula_delay) {
        type.report("rescale-cliff", building.idle.delay,
                    "{} has a delay of {}, which is rescaled to {} at the default speed and {} at the fastest. A delay "
                    "of 4 gives only 4 and 7.",
                    said(building.idle.first), idle.delay, delay_by(Route::Loop, default_speed),
                    delay_by(Route::Loop, 0));
    }
    for (const GameSpeed speed : {default_speed, 0}) {
        if (delay_by(Route::Immediate, speed) == delay_by(Route::Loop, speed)) continue;
        type.report("first-cycle-differs", building.idle.delay,
                    "{} changes pace after a placed structure's first cycle: at speed {}, from a delay of {} to {}.",
                    said(building.idle.first), speed, delay_by(Route::Immediate, speed), delay_by(Route::Loop, speed))
            .fix(building.normalized, "yes")
            .with({.speed = speed});
        return;
    }
}

}  // namespace

bool sequence_plays(const BuildingType& building, Sequence sequence) {
    if (*building.gate || *building.wall || *building.laser_fence || *building.firestorm_wall) return false;
    if (sequence == Sequence::Idle || *building.nuke_silo) return true;
    return sequence == Sequence::Active && (*building.unit_reload || *building.construction_yard);
}

Script script_showing(const BuildingType& building, Sequence sequence, bool damaged) {
    Script script;
    if (damaged) script.setup.strength = 1;
    if (sequence == Sequence::Construction) {
        script.setup.start = Start::Built;
    } else if (sequence != Sequence::Idle) {
        script.events.push_back({2, *building.nuke_silo ? Action::Launch : Action::Sequence});
        if (!*building.nuke_silo) script.events.back().sequence = sequence;
    }
    return script;
}

void check_sequences(const Inspected& type, const BuildingType& building) {
    for (const Sequence sequence : written_sequences) {
        const Origin& key = building.written(sequence).first;
        if (!key.written()) continue;
        if (sequence_plays(building, sequence)) {
            check_played_sequence(type, building, sequence);
        } else if (sequence_timing(silently, building, sequence) != SequenceTiming{}) {
            type.report("sequence-never-plays", key,
                        "{} is never shown: {}. It still counts towards the damage offset.", said(key),
                        !sequence_plays(building, Sequence::Idle) ? "gates, walls and fences play no sequences"
                        : sequence == Sequence::Active ? "that takes NukeSilo, UnitReload or ConstructionYard"
                                                       : "only a structure with NukeSilo=yes plays it");
        }
    }
    if (*building.nuke_silo) check_missile_silo(type, building);
    check_idle_pace(type, building);
}

void check_unit(const Inspected& type) {
    const Setting<bool>& normalized = type.mod.unit(type.id).normalized;
    if (!*normalized) return;
    type.report("normalized-unused", normalized, "{} does nothing: aircraft, infantry and vehicles never use it.",
                said(normalized));
}

}  // namespace tickscope
