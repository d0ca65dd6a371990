#include "kinds/infantry/soldier.h"
#include "kinds/anim/anim_type.h"
#include "kinds/infantry/infantry_script.h"
#include "kinds/unit/unit_parts.h"
#include "timing/rescale.h"

namespace tickscope {
namespace {

constexpr int fear_to_lie_down = 10;

// One soldier in one game frame.
class SoldierTurn {
public:
    SoldierTurn(Soldier& soldier, const Calc& calc, const Turn& turn)
        : he_(soldier),
          calc_(calc),
          turn_(turn),
          keys_(turn.mod.type<InfantryType>(soldier.type)),
          weapon_(keys_.weapon(turn.mod)) {}

    OrHalt<void> apply(const Event& event) {
        if (event.is(face_action)) he_.direction = *event.fields[turn_to_field];
        if (turn_.script.setup[repeat_field]) return {};
        if (event.is(move_action) && !is_webbed()) {
            he_.moving = true;
            he_.slow = event.fields[slow_field];
        }
        if (event.is(halt_action)) he_.moving = false;
        if (event.is(attack_action)) attack(event.fields[target_direction_field]);
        if (event.is(cease_action) && he_.target) {
            lose_target();
            stop_aiming("He has lost his target.");
        }
        if (event.is(kill_action)) die(event.fields[death_field]);
        if (event.is(idle_action) && he_.may_idle())
            attempt(event.fields[which_idle_field] == 1 ? Doing::Idle1 : Doing::Idle2, "He has nothing to do.");
        if (event.is(scare_action) && !*keys_.fearless) he_.fear = event.fields[fear_field];
        if (event.is(web_action) && !*keys_.web_immune)
            web(*event.fields[web_frames_field], event.fields[web_stage_field]);
        if (event.is(play_action)) force(*event.fields[doing_field], "The scenario asks for it.");
        return outcome_;
    }

    OrHalt<Fate> step() {
        if (he_.gone) return Fate::Gone;
        if (he_.moving && *keys_.walk_rate == 0) return stop_for_walk_rate(calc_, keys_);
        if (he_.stepper.poll(turn_.frame))
            calc_.step("The picture counter of {}", doing_names[he_.doing]).gives(he_.stepper.stage);
        if (const auto repeated = turn_.script.setup[repeat_field]) return repeat(*repeated);
        if (he_.aiming && he_.stepper.delay == 0) {
            he_.aiming = false;
            attempt(Doing::Ready, "He was aiming in an action that does not move.");
        }
        feel_fear();
        fight();
        const bool has_ended = he_.doing == Doing::None || he_.stepper.stage >= keys_.count(he_.doing);
        if (has_ended && is_dying(he_.doing)) return leave_body();
        if (has_ended && !is_webbed()) follow_on();
        match_movement();
        if (outcome_) outcome_ = he_.firer.finish_frame(turn_, he_.target.has_value());
        return outcome_.transform([] { return Fate::Lives; });
    }

private:
    bool is_webbed() const { return turn_.frame < he_.web_ends_in; }
    bool is_able() const { return !he_.moving && !is_webbed() && weapon_ && he_.firer.is_ready(turn_.frame); }
    Doing rest() const { return he_.prone ? Doing::Prone : Doing::Ready; }
    Doing stride() const { return he_.prone ? Doing::Crawl : Doing::Walk; }

    bool attempt(Doing next, std::string_view why) { return !is_locked(he_.doing) && force(next, why); }

    bool force(Doing next, std::string_view why) {
        if (next == he_.doing) return false;
        if (keys_.count(next) == 0) {
            calc_.decide("{} is refused", doing_names[next])
                .because("{} But its count is 0.", why)
                .from(keys_.action(next));
            return false;
        }
        calc_.decide("{} starts", doing_names[next]).because("{}", why).from(keys_.action(next));
        const OrHalt<Ticks> delay = action_delay(calc_.about(Topic::Delay), next, turn_.speed);
        if (!delay) outcome_ = std::unexpected(delay.error());
        he_.doing = next;
        he_.began_in = turn_.frame;
        he_.stepper.start(delay.value_or(0), turn_.frame);
        he_.stepper.stage = 0;
        if (next == Doing::Down || next == Doing::Up) he_.prone = next == Doing::Down;
        return true;
    }

    OrHalt<Fate> repeat(Doing shown) {
        if (he_.doing == shown && he_.stepper.stage >= keys_.count(shown)) he_.doing = Doing::None;
        force(shown, "The scenario repeats it, which the game would not.");
        return outcome_.transform([] { return Fate::Lives; });
    }

    void stop_aiming(std::string_view why) {
        he_.aiming = false;
        attempt(rest(), why);
    }

    void attack(int direction) {
        if (!he_.target) stop_aiming("He has a new target.");
        he_.target = direction == straight_ahead ? he_.direction : direction;
    }

    void lose_target() {
        if (he_.target) he_.firer.lose_target(turn_, weapon_);
        he_.target.reset();
    }

    void web(int frames, int stage) {
        he_.web_ends_in = std::max(he_.web_ends_in, turn_.frame + frames);
        he_.moving = false;
        if (force(Doing::Struggle, "He is caught in a web.")) he_.stepper.stage = stage;
    }

    void feel_fear() {
        if (he_.fear <= 0) return;
        calc_.step("Fear")
            .because("It falls by 1 in each game frame. He lies down while it is 10 or more.")
            .unconfirmed()
            .gives(--he_.fear);
        if (*keys_.doggie) return;
        const bool runs_on = he_.moving && !turn_.script.setup[computer_field];
        if (he_.prone && he_.fear < fear_to_lie_down) {
            attempt(Doing::Up, "His fear has passed.");
        } else if (!he_.prone && he_.fear >= fear_to_lie_down && !runs_on) {
            attempt(Doing::Down, "He is afraid.");
        }
    }

    void fight() {
        if (!he_.target) {
            he_.aiming = false;
            return;
        }
        if (weapon_) he_.firer.explain_wait(calc_, turn_.frame);
        if (!he_.aiming && is_able()) {
            const Doing on_foot = he_.prone ? Doing::FireProne : Doing::FireUp;
            attempt(he_.airborne ? Doing::FireFly : on_foot, "His weapon is ready.");
            he_.aiming = true;
            he_.direction = *he_.target;
        }
        const Setting<int>& release = he_.prone ? keys_.release_prone : keys_.release_up;
        if (!he_.aiming) return;
        if (he_.stepper.stage != *release) {
            calc_.decide("He is aiming").because("The shot leaves when the counter is at {}.", *release).from(release);
        } else if (is_able()) {
            he_.aiming = false;
            calc_.decide("The shot leaves at this picture").from(release);
            if (outcome_) outcome_ = he_.firer.shoot(calc_, turn_, *weapon_, he_.direction);
        } else {
            stop_aiming("He cannot fire after all.");
        }
    }

    void follow_on() {
        const std::string_view why = he_.doing == Doing::None ? "He has no action yet." : "The last action has ended.";
        if (he_.doing == Doing::Struggle) {
            force(Doing::Prone, "The web has gone.");
            return;
        }
        if (const auto closing = keys_.action(he_.doing)->closing; closing && he_.doing != Doing::None) {
            calc_.decide("He turns to {}", compass_points[compass_point_of(*closing)]).from(keys_.action(he_.doing));
            he_.direction = *closing;
        }
        force(he_.moving ? stride() : rest(), why);
    }

    void match_movement() {
        if (he_.moving && he_.airborne) {
            if (!he_.aiming) attempt(he_.slow ? Doing::Hover : Doing::Fly, "He is moving in the air.");
        } else if (he_.moving) {
            attempt(stride(), "He is moving.");
        } else if (he_.doing == Doing::Walk || he_.doing == Doing::Fly || he_.doing == Doing::Hover) {
            attempt(Doing::Ready, "He has stopped.");
        } else if (he_.doing == Doing::Crawl) {
            attempt(Doing::Prone, "He has stopped.");
        }
    }

    void leave(std::optional<int> anim) {
        if (anim) turn_.births.push_back({{TypeKind::Anim, *anim}, turn_.script.setup[origin_field]});
    }

    OrHalt<Fate> leave_body() {
        const Setting<Links>& bodies = turn_.mod.globals.dead_bodies;
        calc_.decide("He is gone").because("{} has ended.", doing_names[he_.doing]).from(bodies, keys_.doggie);
        if (!*keys_.doggie && !bodies->empty())
            leave((*bodies)[he_.firer.random.between(0, std::ssize(*bodies) - 1)].index);
        return outcome_.transform([] { return Fate::Gone; });
    }

    void vanish(std::optional<int> anim) {
        StepWriter step = calc_.decide("He is gone at once");
        if (anim) step.because("He leaves {}.", turn_.mod.registry[{TypeKind::Anim, *anim}].id);
        he_.gone = true;
        leave(anim);
    }

    void die(int death) {
        const Globals& globals = turn_.mod.globals;
        attempt(rest(), "He is hit.");
        he_.moving = false;
        lose_target();
        if ((*keys_.cyborg && he_.prone) || *keys_.jumpjet) return vanish(globals.infantry_explode->index);
        if (*keys_.cyborg) {
            he_.prone = true;
            force(Doing::Crawl, "An upright Cyborg does not die, according to the manual.");
        } else if (death == 1 || death == 2) {
            force(death == 1 ? Doing::Die1 : Doing::Die2, "He is killed.");
        } else if (*keys_.doggie && (death == 4 || death == 5)) {
            force(Doing::Die5, "He is killed.");
        } else if (death == 3 || death == 4) {
            vanish((death == 3 ? globals.infantry_explode : globals.flaming_infantry)->index);
        } else {
            vanish(death == 5 ? shocked_anim(turn_.mod) : std::nullopt);
        }
        if (!he_.gone && !is_dying(he_.doing)) calc_.decide("He lives on");
    }

    Soldier& he_;
    const Calc& calc_;
    const Turn& turn_;
    const InfantryType& keys_;
    const WeaponType* weapon_;
    OrHalt<void> outcome_;
};

}  // namespace

OrHalt<Ticks> action_delay(const Calc& calc, Doing doing, GameSpeed speed) {
    const Ticks delay = calc.step("Delay of {}", doing_names[doing])
                            .because("The game fixes it: an action has no delay field.{}",
                                     is_idling(doing) ? "" : " It is the same at every game speed.")
                            .gives(fixed_delay(doing), Unit::GameFrames);
    return is_idling(doing) ? rescale(calc, delay, speed) : delay;
}

OrHalt<void> Soldier::apply(const Calc& calc, const Turn& turn, const Event& event) {
    if (gone || (is_dying(doing) && !turn.script.setup[repeat_field])) return {};
    return SoldierTurn(*this, calc, turn).apply(event);
}

OrHalt<Fate> Soldier::step(const Calc& calc, const Turn& turn) { return SoldierTurn(*this, calc, turn).step(); }

std::int64_t Soldier::frame(const Calc& calc, const InfantryType& keys, int turned_by) const {
    const Setting<ActionFrames>& action = keys.action(doing);
    const int facing = u8(direction_drawn() + turned_by);
    const int block = 7 - (facing + 20) / compass_step % 8;
    const int count = std::max(action->count, 1);
    const std::int64_t stride = std::max(action->stride, 0);
    return calc.step("The picture")
        .formula("first + (counter mod count) + direction × stride")
        .numbers("{} + ({} mod {}) + {} × {}", action->first, stepper.stage, count, block, stride)
        .because("Directions count anticlockwise from north-west, and he faces {}.", compass_points[7 - block])
        .from(action)
        .gives(std::int64_t{action->first} + stepper.stage % count + block * stride);
}

const ShapeFile& Soldier::file(const Mod& mod) const {
    const std::optional<int> webbed = doing == Doing::Struggle ? webbed_anim(mod) : std::nullopt;
    return webbed ? mod.type<AnimType>(*webbed).file : mod.type<InfantryType>(type).file;
}

}  // namespace tickscope
