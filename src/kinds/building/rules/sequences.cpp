// A structure's four written sequences: whether they play, move and end.
#include "kinds/building/building_script.h"
#include "kinds/building/rules/checks.h"
#include "kinds/building/rules/shared.h"
#include "kinds/building/sequence_delay.h"
#include "timing/rescale.h"

namespace tickscope {
namespace {

std::string sequence_text(int first, int count, int delay) { return text_of("{},{},{}", first, count, delay); }

struct PlayedSequence {
    Sequence sequence;
    const SequenceSetting& keys;
    SequenceTiming timing;
};

// Those that are written, and that something puts the structure into.
std::vector<PlayedSequence> played_sequences(const BuildingType& building) {
    std::vector<PlayedSequence> played;
    for (const Sequence sequence : written_sequences) {
        const SequenceSetting& keys = building.written(sequence);
        if (keys.first.written() && sequence_plays(building, sequence))
            played.push_back({sequence, keys, sequence_timing(silently, building, sequence)});
    }
    return played;
}

// 0 where the idle sequence never plays.
Ticks written_idle_delay(const BuildingType& building) {
    return sequence_plays(building, Sequence::Idle) ? sequence_timing(silently, building, Sequence::Idle).delay : 0;
}

// For a written delay above 0.
Ticks idle_delay_by(const BuildingType& building, Route route, GameSpeed speed) {
    return *sequence_delay(silently, building, Sequence::Idle, route, speed);
}

constexpr TypeCheck<BuildingType> sequence_table[]{
    {{"sequence-bad-range", Severity::Warning, "Sequence has a bad range",
      "A picture below 0 draws nothing, and a count of 0 or less shows only the first picture."},
     [](const Inspected& type, const BuildingType& building) {
         for (const auto& [sequence, keys, timing] : played_sequences(building)) {
             const auto [first, count, delay] = timing;
             if (first < 0 || count <= 0) {
                 type.report(first < 0 ? keys.first : keys.count, "{} {}.", key_and_value(keys.first),
                             first < 0 ? "starts below picture 0, where nothing is drawn"
                                       : "has a count below 1, so only its first picture shows")
                     .fix(keys.first, sequence_text(std::max(first, 0), std::max(count, 1), delay))
                     .with(script_showing(building, sequence));
             }
         }
     }},

    {{"sequence-frozen", Severity::Warning, "Sequence has no delay", "Only its first picture shows."},
     [](const Inspected& type, const BuildingType& building) {
         for (const auto& [sequence, keys, timing] : played_sequences(building)) {
             const auto [first, count, delay] = timing;
             if (count > 1 && delay == 0) {
                 type.report(keys.first,
                             "{} has {} pictures and no delay, so only the first shows. The third number is the delay.",
                             key_and_value(keys.first), count)
                     .with(script_showing(building, sequence));
             }
         }
     }},

    {{"sequence-negative-delay", Severity::Warning, "Sequence has a negative delay",
      "Idle's timing is arbitrary once rescaled. A note on the others, where it acts as 1."},
     [](const Inspected& type, const BuildingType& building) {
         for (const auto& [sequence, keys, timing] : played_sequences(building)) {
             const auto [first, count, delay] = timing;
             if (delay < 0) {
                 const bool idle = sequence == Sequence::Idle;
                 type.report(keys.delay, "{} has a negative delay, {}.", key_and_value(keys.first),
                             idle ? "so its timing is arbitrary once rescaled for the game speed" : "which acts as 1")
                     .lower_to(Severity::Note, !idle)
                     .fix(keys.first, sequence_text(first, count, 1))
                     .with(script_showing(building, sequence));
             }
         }
     }},

    {{"runaway-stage", Severity::Warning, "Sequence never loops",
      "With `Turret=yes` or `ChargeAnim=yes` it runs on into the shadows."},
     [](const Inspected& type, const BuildingType& building) {
         for (const auto& [sequence, keys, timing] : played_sequences(building)) {
             const auto [first, count, delay] = timing;
             if (delay != 0 && !sequences_loop(building)) {
                 type.report(
                         keys.first,
                         "{} never loops, because of {}: it runs through the damaged pictures and sticks on a shadow.",
                         key_and_value(keys.first),
                         key_and_value(*building.turret ? building.turret : building.charge_anim))
                     .with(script_showing(building, sequence));
             }
         }
     }},

    {{"sequence-never-plays", Severity::Note, "Sequence never plays",
      "This structure never plays it, though it still moves the damaged pictures along."},
     [](const Inspected& type, const BuildingType& building) {
         for (const Sequence sequence : written_sequences) {
             const Origin& key = building.written(sequence).first;
             if (!key.written() || sequence_plays(building, sequence)) continue;
             if (sequence_timing(silently, building, sequence) != SequenceTiming{}) {
                 type.report(key, "{} is never shown: {}. It still moves the damaged pictures along.",
                             key_and_value(key),
                             !sequence_plays(building, Sequence::Idle) ? "gates, walls and fences play no sequences"
                             : *building.nuke_silo ? "in this engine a silo plays its special animations instead"
                             : sequence == Sequence::Active ? "that takes NukeSilo, UnitReload or ConstructionYard"
                                                            : "only a structure with NukeSilo=yes plays it");
             }
         }
     }},

    {{"silo-never-fires", Severity::Warning, "Missile silo never fires", "Its active sequence never ends."},
     [](const Inspected& type, const BuildingType& silo) {
         if (!silo.launches_with_sequences()) return;
         const Script launch = script_showing(silo, Sequence::Active);
         const SequenceTiming active = sequence_timing(silently, silo, Sequence::Active);
         if (!sequences_loop(silo)) {
             const Setting<bool>& cause = *silo.turret ? silo.turret : silo.charge_anim;
             type.report(cause, "{} stops its sequences from ending, so a launch waits for ever.", key_and_value(cause))
                 .with(launch);
         } else if (active.delay != 0 && active.count <= 1) {
             type.report(silo.active.first, "{} has a delay but only one picture, so a launch waits for ever.",
                         key_and_value(silo.active.first))
                 .fix(silo.active.first, sequence_text(active.first, active.count, 0))
                 .with(launch);
         }
     }},

    {{"aux-cut-short", Severity::Warning, "Silo sequence is cut short",
      "`AnimAux1` gets 15 game frames and `AnimAux2` gets 6."},
     [](const Inspected& type, const BuildingType& silo) {
         if (!silo.launches_with_sequences()) return;
         const Script launch = script_showing(silo, Sequence::Active);
         for (const auto& [sequence, allowed] : {std::pair(Sequence::Aux1, 15), std::pair(Sequence::Aux2, 6)}) {
             const SequenceTiming timing = sequence_timing(silently, silo, sequence);
             const Count length = Count{timing.count} * timing.delay;
             if (timing.count <= 1 || length <= allowed) continue;
             type.report(silo.written(sequence).first,
                         "{} needs {} game frames, and a launch gives it {}, so the rest is not shown.",
                         key_and_value(silo.written(sequence).first), length, allowed)
                 .with(launch);
         }
     }},

    {normalized_unused_rule,
     [](const Inspected& type, const BuildingType& building) {
         if (!*building.normalized || written_idle_delay(building) != 0) return;
         type.report(building.normalized,
                     "{} does nothing: its idle sequence does not move, and attached animations need their own.",
                     key_and_value(building.normalized));
     }},

    {{"rescale-cliff", Severity::Note, "Idle delay is 5 or more",
      "From 5 up, a delay is doubled at the default speed."},
     [](const Inspected& type, const BuildingType& building) {
         const Ticks delay = written_idle_delay(building);
         if (delay < first_formula_delay || !sequences_loop(building)) return;
         type.report(building.idle.delay,
                     "{} has a delay of {}, rescaled to {} at the default speed and {} at the fastest. A delay of 4 "
                     "gives only 4 and 7.",
                     key_and_value(building.idle.first), delay, idle_delay_by(building, Route::Loop, default_speed),
                     idle_delay_by(building, Route::Loop, 0));
     }},

    {{"first-cycle-differs", Severity::Note, "First idle cycle has another pace",
      "Without `Normalized=yes`, a placed structure's first cycle is not rescaled."},
     [](const Inspected& type, const BuildingType& building) {
         if (written_idle_delay(building) <= 0 || !sequences_loop(building)) return;
         const auto differs_at = [&](GameSpeed speed) {
             return idle_delay_by(building, Route::Immediate, speed) != idle_delay_by(building, Route::Loop, speed);
         };
         for (const GameSpeed speed : {default_speed, 0}) {
             if (!differs_at(speed)) continue;
             type.report(
                     building.idle.delay,
                     "{} changes pace after a placed structure's first cycle: at speed {}, from a delay of {} to {}.",
                     key_and_value(building.idle.first), speed, idle_delay_by(building, Route::Immediate, speed),
                     idle_delay_by(building, Route::Loop, speed))
                 .fix(building.normalized, "yes")
                 .with({.speed = speed})
                 .only_at_speeds(differs_at);
             return;
         }
     }},
};

}  // namespace

TypeChecks<BuildingType> sequence_checks() { return sequence_table; }

bool sequence_plays(const BuildingType& building, Sequence sequence) {
    if (*building.gate || *building.wall || *building.laser_fence || *building.firestorm_wall) return false;
    if (sequence == Sequence::Idle || building.launches_with_sequences()) return true;
    return sequence == Sequence::Active && (*building.unit_reload || *building.construction_yard);
}

Script script_showing(const BuildingType& building, Sequence sequence, bool damaged) {
    Script script;
    if (damaged) script.setup.set(strength_field, 1);
    if (sequence == Sequence::Construction) {
        script.setup.set(start_field, Start::Built);
    } else if (sequence != Sequence::Idle) {
        script.events.push_back(building.launches_with_sequences() ? Event(2, launch_action)
                                                                   : Event(2, sequence_action, sequence));
    }
    return script;
}

}  // namespace tickscope
