// Vehicles drawn from an SHP: layouts that collide, and syncs and wrecks that are not timed as meant.
#include "kinds/unit/rules/shared.h"
#include "kinds/vehicle/vehicle_kind.h"

namespace tickscope {
namespace {

void check_facings(const Inspected& type, const VehicleType& it) {
    if (can_turn_with(*it.facings)) return;
    if (it.facings.written() && *it.facings != 1) {
        type.report(it.facings, "{} never appears to turn: only 8, 16, 32 and 64 are told apart.",
                    key_and_value(it.facings));
    } else if (!it.facings.written() && it.walk_frames.written()) {
        // A snippet may leave out the rules that give it a turret.
        type.report(it.walk_frames,
                    "{} is for one direction only, so it never appears to turn: with no firing pictures and no turret, "
                    "Facings is 1.",
                    key_and_value(it.walk_frames))
            .lower_to(Severity::Note, type.mod.is_inferred(type.id) || !has_whole_rules(type.mod))
            // A hunter seeker is drawn to look the same from every side.
            .lower_to(Severity::Note, type.is_set("HunterSeeker"))
            .fix(it.facings, 8);
    }
}

void check_turret_overlap(const Inspected& type, const VehicleType& it) {
    // Without its art section, nothing says that it is not a voxel.
    if (!*it.turret || !type.section(Home::ImageArt).exists()) return;
    const PictureRuns runs = pictures_shown(it);
    const PictureRun& turret = runs.back();
    for (const PictureRun& run : runs) {
        if (run.name == turret_run || run.name == "Die" || run.first >= turret.end() || run.end() <= turret.first)
            continue;
        type.report(written_or(it.start_turret, it.turret),
                    "has its turret on pictures {} to {}, and {} on {} to {}. One is drawn as the other. Write "
                    "StartTurretFrame.",
                    turret.first, turret.end() - 1, run.name, run.first, run.end() - 1);
        return;
    }
}

void check_syncs_reached(const Inspected& type, const VehicleType& it) {
    const WeaponType* weapon = it.weapon(type.mod);
    if (!weapon || *it.firing_frames <= 0) return;
    const int top = 2 * *it.firing_frames - 1;
    for (const Setting<int>* sync : {&it.sync_1, &it.sync_2}) {
        if ((sync->value >= VehicleType::no_sync && sync->value <= top) ||
            (sync == &it.sync_2 && weapon->shots_in_burst() < 2))
            continue;
        type.report(*sync,
                    "{} is never reached: the firing countdown runs from {} to 0. The pictures repeat, and that shot "
                    "never leaves.",
                    key_and_value(*sync), top)
            .see(it.firing_frames, "its firing pictures")
            .with(script_with(attack_action));
    }
}

// Runs the check only where the layout keys count.
template <void (*Check)(const Inspected&, const VehicleType&)>
void for_walkers(const Inspected& type, const VehicleType& it) {
    if (it.is_walker()) Check(type, it);
}

void check_walk_frames(const Inspected& type, const VehicleType& it) {
    if (*it.walk_frames != 0) return;
    unless_guessed(type.report(it.walk_frames, "{} makes the game divide by zero and stop when it moves.",
                               key_and_value(it.walk_frames)),
                   type)
        .with(script_with(move_action));
}

void check_bytes(const Inspected& type, const VehicleType& it) {
    for (const Setting<int>* key :
         {&it.walk_frames, &it.firing_frames, &it.death_frames, &it.standing_frames, &it.death_rate}) {
        if (const int written = as_written(*key); written < 0 || written > 127)
            type.report(*key, "{} wraps to {}. Keep it from 0 to 127.", key_and_value(*key), key->value);
    }
}

void check_skipped_reload(const Inspected& type, const VehicleType& it) {
    const WeaponType* weapon = it.weapon(type.mod);
    if (!weapon || *it.firing_frames <= 0 || *it.sync_1 == VehicleType::no_sync ||
        it.sync_at(weapon->shots_in_burst() - 1) != VehicleType::no_sync)
        return;
    type.report(it.sync_1,
                "{} lets it skip its reload: the last of its {} has none and restarts the countdown, so the next burst "
                "ignores ROF.",
                key_and_value(it.sync_1), count_of(weapon->shots_in_burst(), "shot"))
        .see(weapon->burst, "its burst")
        .with(script_with(attack_action));
}

void check_wreck(const Inspected& type, const VehicleType& it) {
    const int pictures = *it.death_frames * it.death_delay();
    if (*it.death_frames <= 0 || wreck_frames(it) == pictures) return;
    type.report(written_or(it.max_death_counter, it.death_frames),
                "has dying pictures that take {}, and its wreck {} after {}. MaxDeathCounter={} would match them.",
                count_of(pictures, "game frame"), wreck_frames(it) > pictures ? "lingers, to explode" : "is cut short",
                wreck_frames(it), pictures - 1)
        .fix(it.max_death_counter, pictures - 1)
        .with(script_with(kill_action));
}

void check_pictures_exist(const Inspected& type, const VehicleType& it) {
    if (is_found(it.file) && type.section(Home::ImageArt).exists()) check_past_art(type, it.file, pictures_shown(it));
}

constexpr TypeCheck<VehicleType> walker_table[]{
    {walk_zero_rule, for_walkers<check_walk_frames>},
    {past_art_rule, for_walkers<check_pictures_exist>},
    {{"one-facing", Severity::Warning, "Vehicle never turns",
      "`Facings` is not 1, 8, 16, 32 or 64, or is 1 by default."},
     for_walkers<check_facings>},
    {{"frames-wrap", Severity::Warning, "Picture count wraps",
      "A vehicle's counts and `DeathFrameRate` are kept from -128 to 127."},
     for_walkers<check_bytes>},
    {{"turret-overlap", Severity::Warning, "Turret shares the body's pictures",
      "Its pictures overlap the walking, standing or firing ones."},
     for_walkers<check_turret_overlap>},
    {{"sync-unreachable", Severity::Warning, "Shot never leaves",
      "A `FiringSyncFrame` is outside the firing countdown."},
     for_walkers<check_syncs_reached>},
    {{"sync-skips-reload", Severity::Warning, "Burst skips its reload",
      "The first shot has a `FiringSyncFrame` and the last has none, so the next burst ignores `ROF`."},
     for_walkers<check_skipped_reload>},
    {{"wreck-time", Severity::Note, "Wreck lingers or is cut short",
      "`MaxDeathCounter` + 1 differs from `DeathFrames` × `DeathFrameRate`."},
     for_walkers<check_wreck>},
};

}  // namespace

const KindRules& VehicleKind::rules() const {
    static const KindRules rules{
        .heading = unit_rules_heading,
        .each_type = type_checker<VehicleType>(type_inspected<VehicleType>, {unit_checks<VehicleType>(), walker_table}),
        .reports_unread_sections = true,
    };
    return rules;
}

}  // namespace tickscope
