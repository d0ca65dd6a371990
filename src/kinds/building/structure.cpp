#include "kinds/building/structure.h"

#include <utility>

namespace tickscope {
namespace {

// A structure that packs up stops its reverse buildup here.
constexpr ArtFrame undeploy_stage = 23;

}  // namespace

OrHalt<Structure> Structure::create(const Calc& calc, const Turn& turn, int type, Random random) {
    const Setup& setup = turn.script.setup;
    Structure structure{.type = type,
                        .hit_points = setup[strength_field].value_or(*turn.mod.type<BuildingType>(type).strength),
                        .attachments = Attachments(random)};
    if (setup[start_field] == Start::Built) {
        structure.waiting_job = Job::Build;
        TICKSCOPE_TRY(
            structure.enter(calc, turn, Sequence::Construction, Route::Immediate, "A player has just built it."));
        // A side effect of the construction yard letting go of it.
        structure.requested = Sequence::Idle;
        return structure;
    }
    structure.waiting_job = Job::Guard;
    structure.ready = true;
    TICKSCOPE_TRY(structure.enter(calc, turn, Sequence::Idle, Route::Immediate, "It starts on the map."));
    if (setup[first_sequence_field] != Sequence::Idle) {
        TICKSCOPE_TRY(structure.enter(calc, turn, setup[first_sequence_field], Route::Immediate,
                                      "The scenario's setup asks for it."));
    }
    TICKSCOPE_TRY(structure.attachments.open_for_business(structure.host(calc, turn), "It starts on the map."));
    return structure;
}

Host Structure::host(const Calc& calc, const Turn& turn) const {
    const BuildingType& keys = turn.mod.type<BuildingType>(type);
    return {calc, turn, keys, is_damaged(silently, turn.mod.globals, keys, hit_points), job == Job::Launch};
}

OrHalt<void> Structure::enter(const Calc& calc, const Turn& turn, Sequence next, Route route, std::string_view why) {
    const BuildingType& keys = turn.mod.type<BuildingType>(type);
    const Calc about_delay = calc.about(Topic::Delay);
    about_delay.decide("{} {}", route == Route::Loop ? "Loops" : "Enters", sequence_names[next]).because("{}", why);
    const auto delay = sequence_delay(about_delay, keys, next, route, turn.speed);
    if (!delay) return std::unexpected(delay.error());
    sequence = next;
    timing = sequence_timing(silently, keys, next);
    stepper.stage = timing.first;
    stepper.start(*delay, turn.clock);
    delay_chosen_in = turn.frame;
    if (route == Route::Immediate) requested.reset();
    if (route == Route::Loop) ++loops;
    return {};
}

void Structure::take_up(Job next) {
    job = next;
    waiting_job = Job::None;
    phase = 1;
    wakes_in = 0;
}

void Structure::take_up_waiting_job_if_ready() {
    if (!ready || waiting_job == Job::None) return;
    take_up(waiting_job);
    ready = false;
}

std::string_view Structure::why_not_sell(const BuildingType& keys) const {
    if (*keys.unsellable) return "It has Unsellable=yes.";
    if (!keys.buildup_file.exists()) return "Without a buildup file it cannot be sold.";
    const bool busy = sequence == Sequence::Construction || acting_job() == Job::Build || acting_job() == Job::Sell;
    return busy ? "It is being built or sold." : "";
}

std::string_view Structure::why_not_launch(const BuildingType& keys) const {
    if (!*keys.nuke_silo) return "Only a structure with NukeSilo=yes launches.";
    return acting_job() == Job::Guard ? "" : "It is busy with something else.";
}

void Structure::order(const Calc& calc, Job next, std::string_view why_not) {
    const std::string_view name = next == Job::Sell ? "sale" : "launch";
    if (!why_not.empty()) {
        calc.decide("The {} is ignored", name).because("{}", why_not);
        return;
    }
    calc.decide("The {} begins", name);
    take_up(next);
}

OrHalt<void> Structure::apply(const Calc& calc, const Turn& turn, const Event& event) {
    const BuildingType& keys = turn.mod.type<BuildingType>(type);
    if (event.is(sequence_action)) {
        requested = event.fields[sequence_field];
        calc.decide("The {} sequence is asked for", sequence_names[*requested])
            .because("It changes at the end of the game frame. Asking for the running sequence does not restart it.");
    } else if (event.is(sell_action)) {
        order(calc, Job::Sell, why_not_sell(keys));
    } else if (event.is(launch_action)) {
        order(calc, Job::Launch, why_not_launch(keys));
    } else if (event.is(health_action)) {
        return set_hit_points(calc, turn, *event.fields[strength_field]);
    } else if (event.is(upgrade_action)) {
        return install_upgrade(calc, turn, *event.fields[upgrade_field]);
    } else if (event.is(open_action) || event.is(open_roof_action) || event.is(close_action)) {
        move_door(calc, turn, event);
    } else {
        return attachments.apply(host(calc, turn), event);
    }
    return {};
}

OrHalt<void> Structure::set_hit_points(const Calc& calc, const Turn& turn, int points) {
    const int before = std::exchange(hit_points, points);
    if (points == before) return {};
    return points < before ? attachments.take_hit(host(calc, turn)) : attachments.take_repair_step(host(calc, turn));
}

OrHalt<void> Structure::install_upgrade(const Calc& calc, const Turn& turn, std::string_view id) {
    const auto upgrade = attachments.accept_upgrade(host(calc, turn), id);
    if (!upgrade) return {};
    const Setting<int>& strength = turn.mod.type<BuildingType>(type).strength;
    const bool heals = hit_points < *strength;
    if (heals) {
        hit_points = calc.decide("It is restored to full health")
                         .because("Installing an upgrade heals the structure.")
                         .from(strength)
                         .gives(*strength);
    }
    return attachments.install_upgrade(host(calc, turn), *upgrade, heals);
}

void Structure::move_door(const Calc& calc, const Turn& turn, const Event& event) {
    const bool opens = !event.is(close_action);
    if (opens) through_roof = event.is(open_roof_action) && turn.mod.engine.has_structure_extensions;
    if (event.is(open_roof_action) && !through_roof)
        calc.decide("It opens as for any vehicle").because("Only Vinifera has roof art for a jumpjet.");
    door.start(opens ? Door::State::Opening : Door::State::Closing,
               door_travel(calc, turn.mod.type<BuildingType>(type)));
}

OrHalt<void> Structure::poll(const Calc& calc, const Turn& turn) {
    const BuildingType& keys = turn.mod.type<BuildingType>(type);
    const ArtFrame before = stepper.stage;
    const bool stepped = stepper.poll(turn.clock);
    if (stepped) {
        calc.decide("The picture counter goes from {} to {}", before, stepper.stage)
            .because("Its delay of {} is up.", stepper.delay);
    } else if (stepper.delay == 0) {
        calc.decide("The picture counter is held at {}", before).because("A delay of 0 never advances.");
    } else {
        calc.decide("The picture counter stays at {}", before)
            .because("The next advance is due in game frame {}.", stepper.due);
    }

    TICKSCOPE_TRY(attachments.show_silo_level(host(calc, turn)));

    if (!sequences_loop(keys) && acting_job() != Job::Build && acting_job() != Job::Sell) {
        if (stepper.delay != 0 && stepper.stage >= timing.end()) {
            calc.decide("Runs past its end without looping")
                .because("Turret=yes and ChargeAnim=yes switch looping off.")
                .from(keys.turret, keys.charge_anim);
        }
        return {};
    }
    if (!stepped) {
        ready = ready || stepper.delay == 0;
        return {};
    }
    const bool packs_up = acting_job() == Job::Sell && !keys.undeploys_into->name.empty();
    ready = ready || stepper.stage == sub32(timing.end(), 1) || (packs_up && stepper.stage == undeploy_stage);
    if (stepper.stage < timing.end()) return {};
    return enter(calc, turn, sequence, Route::Loop, "It ran past its last picture, so it starts again.");
}

OrHalt<Fate> Structure::step(const Calc& calc, const Turn& turn) {
    TICKSCOPE_TRY(poll(calc, turn));
    attachments.pose_turret(host(calc, turn));
    if (sequence != Sequence::Construction) take_up_waiting_job_if_ready();
    if (turn.clock >= wakes_in) {
        auto fate = run_job(calc, turn);
        if (fate != Fate::Lives) return fate;
    }
    take_up_waiting_job_if_ready();
    if (const auto next = std::exchange(requested, std::nullopt); next && *next != sequence) {
        TICKSCOPE_TRY(
            enter(calc, turn, *next, Route::Requested, "A change was waiting for the end of the game frame."));
    }
    if (sequence == Sequence::Idle && acting_job() == Job::Build) {
        calc.decide("It is idle before its buildup")
            .because(
                "A new structure goes idle first, and the buildup waits for idle's last picture. One game frame of "
                "this is probably never seen.")
            .unconfirmed(stepper.delay == 0);
    }
    door.step();
    TICKSCOPE_TRY(finish_frame(host(calc, turn)));
    return Fate::Lives;
}

OrHalt<void> Structure::finish_frame(const Host& now) {
    TICKSCOPE_TRY(attachments.notice_hit_points(now, hit_points));
    const auto charged = attachments.run_charge(now);
    if (!charged) return std::unexpected(charged.error());
    if (*charged && stepper.delay != 0) {
        stepper.start(now.calc.about(Topic::Delay)
                          .decide("Its own sequence stops")
                          .because("Its delay becomes 0 once its turret is charged.")
                          .gives(0, Unit::GameFrames),
                      now.turn.clock);
        delay_chosen_in = stopped_by_charge_in = now.turn.frame;
    }
    TICKSCOPE_TRY(attachments.step_animations(now));
    return attachments.work_out_balance(now);
}

StructurePose Structure::pose(const Calc& calc, const Mod& mod) const {
    const BuildingType& keys = mod.type<BuildingType>(type);
    StructurePose result{sequence, stepper.stage};
    result.damaged = is_damaged(sequence == Sequence::Construction ? silently : calc, mod.globals, keys, hit_points);
    result.selling = acting_job() == Job::Sell;
    if (door.state != Door::State::Shut)
        result.door_frame = door.frame(*keys.gate ? *keys.gate_stages : *keys.door_stages);
    result.through_roof = through_roof;
    result.hidden = *keys.hides_during_special && attachments.shows_special_animation();
    return result;
}

}  // namespace tickscope
