// The phases of a structure's four jobs (docs/engine/structures.md, section 5).
#include "kinds/building/structure.h"

namespace tickscope {
namespace {

constexpr Ticks silo_open_frames = 14;
constexpr Ticks silo_closing_frames = 6;

}  // namespace

OrHalt<Fate> Structure::run_job(const Calc& calc, const Turn& turn) {
    const BuildingType& keys = turn.mod.type<BuildingType>(type);
    switch (job) {
    case Job::Build: return build(calc, turn);
    case Job::Sell: return sell(calc, turn);
    case Job::Launch:
        if (keys.launches_with_sequences()) {
            launch(calc, turn);
        } else {
            TICKSCOPE_TRY(launch_with_special_animations(host(calc, turn)));
        }
        break;
    case Job::Guard:
        if (phase == 1 && !*keys.stupid_guard_mode && keys.primary->name.empty()) requested = Sequence::Idle;
        phase = 2;
        break;
    case Job::None: break;
    }
    return Fate::Lives;
}

OrHalt<Fate> Structure::build(const Calc& calc, const Turn& turn) {
    if (phase == 1) {
        phase = 2;
        TICKSCOPE_TRY(enter(calc, turn, Sequence::Construction, Route::Immediate, "The buildup starts."));
    } else if (ready) {
        calc.decide("The buildup ends").because("It ends on reaching its last picture, which is never shown.");
        requested = Sequence::Idle;
        waiting_job = Job::Guard;
        TICKSCOPE_TRY(attachments.open_for_business(host(calc, turn), "The buildup has ended."));
        attachments.turn_to_start_facing(host(calc, turn));
    }
    return Fate::Lives;
}

OrHalt<Fate> Structure::sell(const Calc& calc, const Turn& turn) {
    if (phase == 3) {
        if (ready)
            calc.decide("The structure is gone")
                .because("The sale ends on reaching its last picture, which is never shown.");
        return ready ? Fate::Gone : Fate::Lives;
    }
    if (phase == 1 && attachments.has_upgrades()) {
        TICKSCOPE_TRY(attachments.sell_upgrade(host(calc, turn)));
        return Fate::Lives;
    }
    if (phase == 1) {
        attachments.remove_all(host(calc, turn));
    } else {
        TICKSCOPE_TRY(
            enter(calc, turn, Sequence::Construction, Route::Immediate, "A sale plays the buildup backwards."));
    }
    ready = false;
    ++phase;
    return Fate::Lives;
}

void Structure::launch(const Calc& calc, const Turn& turn) {
    switch (phase) {
    case 1:
        calc.decide("The door starts to open").because("A launch has been ordered.");
        ready = false;
        requested = Sequence::Active;
        break;
    case 2:
        if (!ready) return;
        calc.decide("The door is open").because("Active has reached its last picture, which is never shown.");
        requested = Sequence::Aux1;
        wakes_in = turn.clock + silo_open_frames;
        break;
    case 3: calc.decide("The missile leaves"); break;
    case 4:
        calc.decide("The door starts to close").because("It has stood open for {} game frames.", silo_open_frames + 1);
        requested = Sequence::Aux2;
        wakes_in = turn.clock + silo_closing_frames;
        break;
    default:
        calc.decide("The launch is over").because("The door has had {} game frames to close.", silo_closing_frames);
        requested = Sequence::Idle;
        waiting_job = Job::Guard;
        return;
    }
    ++phase;
}

// docs/engine/other-engines.md, section 2.
OrHalt<void> Structure::launch_with_special_animations(const Host& now) {
    const Calc& calc = now.calc;
    const auto waits_for = [&](Slot slot) {
        const bool running = attachments[slot].anim.has_value();
        const bool waits = !running && now.type.names_form(slot, now.damaged);
        calc.decide("The launch {}", waits ? "waits" : "goes on")
            .because("{} {}.", slot_names[slot],
                     waits     ? "has not started"
                     : running ? "is running"
                               : "has no name")
            .from(now.type.attachment(slot).anim);
        return waits;
    };
    switch (phase) {
    case 1:
        calc.decide("The launch plays the special animations")
            .because("In this engine a silo never plays AnimActive, AnimAux1 or AnimAux2.");
        TICKSCOPE_TRY(attachments.start_launch(now));
        break;
    case 2:
        if (waits_for(Slot::SpecialTwo)) return {};
        break;
    case 3: calc.decide("The missile leaves"); break;
    case 4:
        if (waits_for(Slot::SpecialThree)) return {};
        break;
    default:
        calc.decide("The launch is over");
        requested = Sequence::Idle;
        waiting_job = Job::Guard;
        return {};
    }
    ++phase;
    return {};
}

}  // namespace tickscope
