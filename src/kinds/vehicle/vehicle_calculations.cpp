// A vehicle's calculations, and what can be timed in it.
#include "explain/palettes.h"
#include "kinds/unit/unit_parts.h"
#include "kinds/vehicle/vehicle.h"
#include "kinds/vehicle/vehicle_kind.h"

namespace tickscope {
namespace {

constexpr int longest_burst_played = 64;

// Plays it with one value for each random draw. The first burst is left out, since it starts from rest.
std::optional<double> played_cycle(const Firing& firing, const VehicleType& keys, int extra, int gap) {
    constexpr int bursts_timed = 2;
    // No countdown is longer than this, so a shot that has not left by then never will.
    constexpr int most_frames_a_shot = 3 * 256;
    const Script script{.setup = firing.script.setup.with(rof_extras_field, {extra})
                                     .with(burst_gaps_field, {gap})
                                     .with(effect_turns_field, s32(firing.hold))
                                     .with(offspring_field, false)};
    std::vector<Birth> births;
    Turn turn{firing.mod, script, 0, 0, script.speed, births};
    Vehicle vehicle;
    const int shots = firing.weapon.shots_in_burst();
    Tick first = 0;
    for (int waited = 0; waited < most_frames_a_shot; ++waited) {
        const Firer& firer = vehicle.firer;
        turn.frame =
            vehicle.countdown < 0 ? std::max({turn.frame + 1, firer.reloaded_in, firer.held_until}) : turn.frame + 1;
        if (vehicle.countdown >= 0) --vehicle.countdown;
        const std::int64_t before = firer.shots;
        if (!vehicle.fight(silently, turn, keys, firing.weapon) || firer.shots == before) continue;
        waited = 0;
        if (before == shots) first = turn.frame;
        if (before == (1 + bursts_timed) * shots) return static_cast<double>(turn.frame - first) / bursts_timed;
    }
    return std::nullopt;
}

Cycle walk_cycle(const Calc& calc, const VehicleType& type) {
    const Tick delay = std::abs(Tick{*type.walk_rate});
    const int pictures = std::abs(*type.walk_frames);
    const Tick frames = calc.step("One pass")
                            .formula("WalkFrames × WalkRate")
                            .numbers("{} × {}", pictures, delay)
                            .because("It is never rescaled for the game speed.")
                            .from(type.walk_frames, type.walk_rate)
                            .gives(pictures * delay, Unit::GameFrames);
    return {*type.walk_rate, *type.walk_rate, frames};
}

OrHalt<Cycle> time_walk(const Calc& calc, const VehicleType& type) {
    if (*type.walk_rate == 0) return stop_for_walk_rate(calc, type);
    if (*type.walk_frames == 0)
        return stop(calc, HaltKind::DivideByZero, "Drawing it as it moves divides by WalkFrames, which is 0.",
                    type.walk_frames);
    return walk_cycle(calc, type);
}

void add_firing_pictures(Worksheet& sheet, const VehicleType& type) {
    sheet.add("firing-pictures", "The firing pictures", [&](const Calc& calc, Calculation& calculation) {
        const int facing = sheet.script.setup[first_direction_field];
        Vehicle vehicle;
        vehicle.direction = facing;
        vehicle.countdown = 2 * *type.firing_frames - 1;
        const std::int64_t first = vehicle.frame(calc, type);
        vehicle.countdown = 0;
        calc.decide("Walking hides them").because("It fires on the move too, but shows its walking pictures.");
        const Tick frames = calc.step("They last")
                                .formula("2 × FiringFrames")
                                .from(type.firing_frames)
                                .gives(2 * *type.firing_frames, Unit::GameFrames);
        set_frames(calculation, frames, "in all", sheet.rate);
        calculation.summary =
            text_of("They play last to first: {} down to {} facing {}. {}", first, vehicle.frame(silently, type),
                    compass_points[compass_point_of(facing)], calculation.summary);
    });
}

void add_wreck_time(Worksheet& sheet, const VehicleType& type) {
    sheet.add_duration("wreck-time", "The wreck", [&](const Calc& calc) {
        calc.step("Its dying pictures take")
            .formula("DeathFrames × DeathFrameRate")
            .numbers("{} × {}", *type.death_frames, type.death_delay())
            .from(type.death_frames, type.death_rate)
            .gives(*type.death_frames * type.death_delay(), Unit::GameFrames);
        return Lifetime{calc.step("It explodes after")
                            .formula("MaxDeathCounter + 1")
                            .numbers("{} + 1", *type.max_death_counter)
                            .because("Omitted, MaxDeathCounter is the default StartDeathFrame + DeathFrames: a picture "
                                     "number used as a time.")
                            .from(type.max_death_counter)
                            .gives(wreck_frames(type), Unit::GameFrames)};
    });
}

void add_defaults(Worksheet& sheet, const VehicleType& type) {
    sheet.add("layout-defaults", "Keys that are worked out", [&](const Calc& calc, Calculation& calculation) {
        std::vector<std::string> lines;
        const auto add = [&](const Setting<int>& key, int value, std::string_view formula) {
            if (key.written()) return;
            calc.step("{}", key.key->name).formula(formula).gives(value);
            lines.push_back(text_of("{}={}", key.key->name, value));
        };
        calc.decide("Each default follows from the counts")
            .because(
                "Writing one Start key does not move the others. The first rules file with its section fixes them.")
            .from(type.walk_frames, type.firing_frames, type.turret);
        add(type.facings, *type.facings, "8, or 1 with neither firing pictures nor a turret");
        add(type.standing_frames, *type.standing_frames, "1 with firing pictures, or else 0");
        if (*type.standing_frames != 0) add(type.start_stand, *type.start_stand, "Facings × WalkFrames");
        if (*type.firing_frames > 0)
            add(type.start_firing, *type.start_firing, "Facings × (WalkFrames + StandingFrames)");
        if (*type.death_frames > 0)
            add(type.start_death, *type.start_death, "Facings × (WalkFrames + FiringFrames + 1)");
        if (*type.turret) add(type.start_turret, type.first_turret_picture(), "8 × WalkFrames, whatever Facings is");
        calculation.summary = lines.empty() ? "None: all are written" : joined(lines, ", ");
    });
}

}  // namespace

std::optional<double> walker_pace(const Calc& calc, const Firing& firing, TypeId unit) {
    const VehicleType& type = firing.mod.type<VehicleType>(unit.index);
    const int shots = firing.weapon.shots_in_burst();
    const bool is_synced =
        type.sync_at(0) != VehicleType::no_sync || (shots > 1 && type.sync_at(1) != VehicleType::no_sync);
    if (!is_synced) return vehicle_pace(calc, firing, unit);
    if (shots > longest_burst_played) {
        calc.decide("FiringSyncFrame is left out")
            .because("The burst is too long to play through.")
            .from(firing.weapon.burst);
        return vehicle_pace(calc, firing, unit);
    }
    calc.decide("Its firing pictures time its shots")
        .because("A shot with a FiringSyncFrame leaves when the countdown reaches it, reloaded or not.")
        .from(type.sync_1, type.sync_2, type.firing_frames, firing.weapon.rate_of_fire, firing.weapon.burst);
    double sum = 0;
    for (int draws = 0; draws < 9; ++draws) {
        const std::optional<double> cycle =
            played_cycle(firing, type, rof_extras_field.least + draws / 3, burst_gaps_field.least + draws % 3);
        if (!cycle) {
            calc.decide("A shot never leaves")
                .because("The countdown runs from {} to 0, and never meets its FiringSyncFrame.",
                         2 * *type.firing_frames - 1);
            return std::nullopt;
        }
        sum += *cycle;
    }
    calc.step("One burst")
        .because("It was played with each of the random picks.")
        .gives(std::round(sum / 9 * 100) / 100, Unit::GameFrames);
    return sum / 9;
}

void VehicleKind::explain(Worksheet& sheet, int index) const {
    const VehicleType& type = sheet.mod.type<VehicleType>(index);
    add_weapon_calculations(sheet, {facts.id, index}, type);
    if (*type.voxel) {
        sheet.add("model", "Its picture", [&](const Calc& calc, Calculation& calculation) {
            calc.decide("It is a voxel model").because("It has no pictures to time.").from(type.voxel);
            calculation.summary = "Its model is not drawn";
        });
    }
    if (type.is_walker()) {
        sheet.add_duration("walk-cycle", "Walking", [&](const Calc& calc) {
            return time_walk(calc, type).transform([](const Cycle& cycle) { return Lifetime{*cycle.frames}; });
        });
        if (*type.firing_frames > 0) add_firing_pictures(sheet, type);
        if (*type.death_frames > 0) add_wreck_time(sheet, type);
        add_defaults(sheet, type);
    }
    add_picture_layout(sheet, type.file, pictures_shown(type));
    if (!*type.voxel) note_palette(sheet, type.id, PaletteId::Unit).because("Every vehicle is.");
    add_normalized_effect(sheet, type, "Nothing about a vehicle is rescaled for the game speed.");
}

std::vector<Motion> VehicleKind::motions(const Mod& mod, int index) const {
    const VehicleType& type = mod.type<VehicleType>(index);
    std::vector<Motion> all = weapon_motions(mod, {facts.id, index}, type);
    if (!type.is_walker()) return all;
    all.push_back({.name = "walk",
                   .label = "one pass of the walking pictures",
                   .type = {facts.id, index},
                   .speeds_note = "A vehicle is never rescaled, so only the frame rate differs.",
                   .time = [](const Simulation& alone,
                              Tick /*most_frames*/) { return time_walk(silently, alone.type<VehicleType>()); },
                   .values_to_try = [&type]() -> Result<std::vector<ValueRange>> {
                       return std::vector<ValueRange>{
                           {1000000, [&type](int rate) { return KeyChanges{{type.walk_rate.key, value_text(rate)}}; }}};
                   }});
    return all;
}

}  // namespace tickscope
