#include "kinds/vehicle/vehicle.h"
#include "kinds/unit/unit_parts.h"

namespace tickscope {

void Vehicle::apply(const Turn& turn, const Event& event) {
    if (death_counter) return;
    if (event.is(face_action)) direction = *event.fields[turn_to_field];
    if (event.is(turret_action)) turret_direction = *event.fields[turn_to_field];
    if (event.is(move_action) || event.is(halt_action)) moving = event.is(move_action);
    if (event.is(cease_action) && has_target)
        firer.lose_target(turn, turn.mod.type<VehicleType>(type).weapon(turn.mod));
    if (event.is(attack_action) || event.is(cease_action)) has_target = event.is(attack_action);
    if (event.is(kill_action)) is_hit = true;
}

OrHalt<Fate> Vehicle::step(const Calc& calc, const Turn& turn) {
    const VehicleType& keys = turn.mod.type<VehicleType>(type);
    if (death_counter) {
        if (*death_counter >= *keys.max_death_counter) {
            calc.decide("The wreck explodes")
                .because("Its death counter has reached {}.", *keys.max_death_counter)
                .from(keys.max_death_counter);
            return Fate::Gone;
        }
        ++*death_counter;
    }
    if (countdown >= 0) --countdown;
    if (moving && *keys.walk_rate == 0) return stop_for_walk_rate(calc, keys);
    if (keys.is_creature()) {
        loop(keys);
    } else if (moving && turn.clock % *keys.walk_rate == 0) {
        steps = calc.step("Steps taken")
                    .because("It steps whenever the game's clock is a multiple of WalkRate, at every game speed.")
                    .from(keys.walk_rate)
                    .gives(add32(steps, 1));
    }
    if (const WeaponType* weapon = keys.weapon(turn.mod); weapon && has_target && !keys.is_creature()) {
        TICKSCOPE_TRY(fight(calc, turn, keys, *weapon));
    }
    if (std::exchange(is_hit, false)) {
        calc.decide("It is destroyed").from(keys.death_frames).unconfirmed(keys.death_pictures() > 0);
        if (keys.death_pictures() <= 0) return Fate::Gone;
        moving = has_target = false;
        death_counter = 0;
    }
    if (moving && keys.is_walker() && *keys.walk_frames == 0)
        return stop(calc, HaltKind::DivideByZero, "Drawing it as it moves divides by WalkFrames, which is 0.",
                    keys.walk_frames);
    return firer.finish_frame(turn, has_target).transform([] { return Fate::Lives; });
}

OrHalt<void> Vehicle::fight(const Calc& calc, const Turn& turn, const VehicleType& keys, const WeaponType& weapon) {
    firer.explain_wait(calc, turn.frame);
    const int pictures = keys.firing_pictures();
    const int sync = keys.sync_at(firer.burst_position);
    const auto start_countdown = [&] {
        countdown = calc.step("Firing countdown")
                        .formula("2 × FiringFrames − 1")
                        .numbers("2 × {} − 1", pictures)
                        .from(keys.firing_frames)
                        .gives(2 * pictures - 1);
    };
    const bool is_ready = firer.is_ready(turn.frame);
    if (sync == VehicleType::no_sync) {
        if (!is_ready) return {};
        if (pictures > 0) start_countdown();
    } else {
        if (countdown == -1 && is_ready) start_countdown();
        if (countdown != sync || firer.is_held(turn.frame)) return {};
        calc.decide("The countdown has reached this shot's FiringSyncFrame")
            .because("It leaves now, reloaded or not.")
            .from(firer.burst_position == 0 ? keys.sync_1 : keys.sync_2);
    }
    return firer.shoot(calc, turn, weapon, *keys.turret ? turret_direction : direction);
}

void Vehicle::loop(const VehicleType& keys) {
    steps = (steps + 1) % keys.creature_pictures();
    if (steps == 0 && !*keys.limpet && !*keys.jellyfish) loop_start = visceroid_stride * firer.random.between(0, 2);
}

std::int64_t Vehicle::frame(const Calc& calc, const VehicleType& keys, int turned_by) const {
    if (*keys.voxel) return nothing_drawn;
    StepWriter step = calc.step("The picture");
    if (keys.is_creature())
        return step.because("It shows one picture a game frame, in every direction.").gives(loop_start + steps);
    const std::int64_t facing = facing_index(u8(direction + turned_by), *keys.facings);
    const int walk = *keys.walk_frames;
    if (moving && walk != 0) {
        return step.formula("StartWalkFrame + facing × WalkFrames + steps mod WalkFrames")
            .numbers("{} + {} × {} + {} mod {}", *keys.start_walk, facing, walk, steps, walk)
            .from(keys.start_walk, keys.walk_frames, keys.facings)
            .gives(*keys.start_walk + facing * walk + std::int64_t{steps} % walk);
    }
    if (countdown >= 0) {
        return step.formula("StartFiringFrame + facing × FiringFrames + countdown / 2")
            .numbers("{} + {} × {} + {} / 2", *keys.start_firing, facing, *keys.firing_frames, countdown)
            .because("The countdown falls, so the firing pictures play last to first.")
            .from(keys.start_firing, keys.firing_frames, keys.facings)
            .gives(*keys.start_firing + facing * *keys.firing_frames + countdown / 2);
    }
    if (death_counter) {
        return step.formula("StartDeathFrame + death counter / DeathFrameRate, up to the last")
            .numbers("{} + min({} / {}, {})", *keys.start_death, *death_counter, keys.death_delay(),
                     *keys.death_frames - 1)
            .from(keys.start_death, keys.death_rate, keys.death_frames)
            .gives(std::int64_t{*keys.start_death} +
                   std::min(*death_counter / keys.death_delay(), *keys.death_frames - 1));
    }
    const bool stands = *keys.standing_frames != 0;
    const Setting<int>& first = stands ? keys.start_stand : keys.start_walk;
    const Setting<int>& each = stands ? keys.standing_frames : keys.walk_frames;
    return step.formula(stands ? "StartStandFrame + facing × StandingFrames" : "StartWalkFrame + facing × WalkFrames")
        .numbers("{} + {} × {}", *first, facing, *each)
        .because("Facings count clockwise from north-west. Standing never animates.")
        .from(first, each, keys.facings)
        .gives(*first + facing * *each);
}

std::int64_t Vehicle::turret_frame(const VehicleType& keys, int turned_by) const {
    if (!*keys.turret || !keys.is_walker()) return nothing_drawn;
    return std::int64_t{keys.first_turret_picture()} +
           facing_index(u8(turret_direction + turned_by), *keys.turret_facings);
}

std::string_view Vehicle::activity() const {
    if (moving) return "walking";
    if (countdown >= 0) return "firing";
    return death_counter ? "dying" : "standing";
}

}  // namespace tickscope
