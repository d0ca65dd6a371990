#include "kinds/anim/anim.h"

#include <utility>

#include "base/toward_zero.h"
#include "kinds/anim/anim_script.h"
#include "kinds/anim/spawning.h"

namespace tickscope {
namespace {

// An AnimType does not read MaxZVel.
constexpr double bouncer_max_z_velocity = 3.5;
constexpr int anim_meteor_frames = 70;
constexpr int highest_detail = 2;

}  // namespace

OrHalt<Anim> Anim::create(const Calc& calc, const Turn& turn, const AnimStart& start, Random random) {
    const AnimType& keys = turn.mod.type<AnimType>(start.type);
    Anim anim{.pause = start.start_delay,
              .is_subject = start.is_subject,
              .on_terrain = start.is_subject && turn.script.setup[on_terrain_field],
              .origin = start.position,
              .random = random};
    TICKSCOPE_TRY(anim.take_type(calc, turn, start.type));
    anim.loops_left = passes_at_creation(silently, keys, start.loop_multiplier);
    if (*keys.reverse) {
        calc.decide("It plays backwards, counting down from {}", anim.counts.loop_end)
            .from(keys.reverse, keys.loop_end);
        anim.stepper.stage = anim.counts.loop_end;
        anim.direction = -1;
    }
    if (keys.is_thrown()) {
        const auto pinned = start.is_subject ? turn.script.setup[velocity_field] : std::nullopt;
        const auto launched =
            launch(calc, {keys, start.position, bouncer_max_z_velocity, anim_meteor_frames, pinned}, anim.random);
        if (!launched) return std::unexpected(launched.error());
        anim.origin = launched->origin;
        anim.flight = launched->flight;
    }
    if (anim.pause == 0) TICKSCOPE_TRY(anim.start_event(calc, turn, "It starts at once."));
    return anim;
}

OrHalt<void> Anim::take_type(const Calc& calc, const Turn& turn, int new_type) {
    const AnimType& keys = turn.mod.type<AnimType>(new_type);
    TICKSCOPE_TRY(check_anim_file(calc, keys, turn.mod.engine));
    const auto delay = anim_delay(calc.about(Topic::Delay), keys, turn.mod.engine, turn.speed,
                                  pick_in(turn.script, rate_pick_field), random);
    if (!delay) return std::unexpected(delay.error());
    type = new_type;
    counts = anim_counts(silently, keys, turn.mod.engine);
    stepper.start(*delay, turn.clock);
    delay_chosen_in = turn.frame;
    if (keys.has_damage_timer()) damage_timer.start(damage_delay(silently, keys), turn.clock);
    run = {};
    return {};
}

OrHalt<Fate> Anim::step(const Calc& calc, const Turn& turn) {
    const AnimType& keys = turn.mod.type<AnimType>(type);
    if (*keys.burning_soldier) {
        if (auto fate = run.step(calc, turn, keys, origin, stepper, random); fate != Fate::Lives) return fate;
    }
    if (flight) {
        if (auto fate = fly(calc, turn); fate != Fate::Lives) return fate;
    }
    lacks_tiberium = lacks_tiberium || (*keys.needs_tiberium && !turn.script.setup[on_tiberium_field]);
    TICKSCOPE_TRY(drop_trailer(calc, turn));
    const auto runs = has_turn(calc, turn);
    if (!runs) return std::unexpected(runs.error());
    if (!*runs) return Fate::Lives;

    if (keys.has_damage_timer() && damage_timer.poll(turn.clock)) deal_damage(calc, turn);
    if (!advance(calc, turn)) return Fate::Lives;
    if (!keys.has_damage_timer()) deal_damage(calc, turn);
    TICKSCOPE_TRY(middle_event_if_due(calc, turn));
    if (!pass_is_over(calc, keys)) return Fate::Lives;
    return end_pass(calc, turn);
}

OrHalt<Fate> Anim::fly(const Calc& calc, const Turn& turn) {
    const AnimType& keys = turn.mod.type<AnimType>(type);
    const Coord before = position();
    const Flight::Outcome outcome = flight->move(keys);
    if (outcome == Flight::Outcome::Flying) return Fate::Lives;
    calc.decide("It lands, and is removed")
        .because("A thrown animation never gets a second bounce.")
        .from(keys.expire_anim);
    const auto leave = [&](const Setting<Link>& anim, Coord at) {
        if (anim->index) turn.births.push_back({{TypeKind::Anim, *anim->index}, at});
    };
    if (outcome == Flight::Outcome::Impact) leave(keys.bounce_anim, before);
    leave(keys.expire_anim, position());
    TICKSCOPE_TRY(make_spawns(calc, turn, keys, position(), random));
    return Fate::Gone;
}

OrHalt<void> Anim::drop_trailer(const Calc& calc, const Turn& turn) {
    const AnimType& keys = turn.mod.type<AnimType>(type);
    if (!keys.trailer->index) return {};
    if (*keys.trailer_separation == 0) {
        return stop(calc, HaltKind::DivideByZero,
                    text_of("{} has a TrailerAnim, and the game divides by TrailerSeperation, which is 0.", keys.id),
                    keys.trailer, keys.trailer_separation);
    }
    if (turn.clock % *keys.trailer_separation != 0) return {};
    TICKSCOPE_TRY(check_anim_file(calc, turn.mod.type<AnimType>(*keys.trailer->index), turn.mod.engine));
    calc.decide("It drops a trailer")
        .because("The clock, {}, is a multiple of TrailerSeperation.", turn.clock)
        .from(keys.trailer, keys.trailer_separation);
    ++trailers;
    turn.births.push_back({{TypeKind::Anim, *keys.trailer->index}, position(), 1});
    return {};
}

OrHalt<bool> Anim::has_turn(const Calc& calc, const Turn& turn) {
    const ArtFrame before = stepper.stage;
    if (std::exchange(is_new, false)) {
        calc.decide("The picture counter stays at {}", before)
            .because("An animation never advances in its first game frame.");
    } else if (pause != 0) {
        pause = sub32(pause, 1);
        calc.decide("It pauses, with the counter at {}", before).because("The pause has {} left to run.", pause);
        if (pause == 0) TICKSCOPE_TRY(start_event(calc, turn, "Its pause has run out."));
    } else if (frozen) {
        calc.decide("The picture counter stays at {}", before).because("It is frozen.");
    } else {
        return true;
    }
    return false;
}

bool Anim::advance(const Calc& calc, const Turn& turn) {
    const ArtFrame before = stepper.stage;
    if (stepper.poll(turn.clock, direction)) {
        calc.decide("The picture counter goes from {} to {}", before, stepper.stage)
            .because("Its delay of {} is up.", stepper.delay);
        return true;
    }
    if (stepper.delay == 0) {
        calc.decide("The picture counter stays at {}", before).because("A delay of 0 never advances.");
    } else {
        calc.decide("The picture counter stays at {}", before)
            .because("The next advance is due in game frame {}.", turn.frame + stepper.due - turn.clock);
    }
    return false;
}

void Anim::deal_damage(const Calc& calc, const Turn& turn) {
    const AnimType& keys = turn.mod.type<AnimType>(type);
    if (flight || *keys.damage <= 0) return;
    const int factor = on_terrain ? 5 : 1;
    damage_balance = turn.mod.engine.rounds_toward_zero
                         ? sum_toward_zero(damage_balance, product_toward_zero(*keys.damage, factor))
                         : damage_balance + *keys.damage * factor;
    const int dealt = truncate32(damage_balance);
    if (dealt <= 0) return;
    StepWriter step = calc.step("Damage dealt");
    step.from(keys.damage).gives(dealt);
    if (keys.has_damage_timer()) {
        step.formula("Damage adds up at each step of its timer, and whole points are dealt")
            .because("The timer's delay of {} is up.", damage_timer.delay)
            .from(keys.damage_rate);
    } else {
        step.formula("Damage adds up at each advance, and whole points are dealt");
    }
    if (turn.mod.engine.has_animation_extensions && keys.warhead->index && !same_ignoring_case(keys.id, "INVISO"))
        calc.decide("The blast uses its own warhead, {}", keys.warhead->name).from(keys.warhead);
    damage_balance -= dealt;
    damage_dealt += dealt;
}

bool Anim::pass_is_over(const Calc& calc, const AnimType& keys) {
    const bool last = loops_left <= 1;
    const ArtFrame stage = stepper.stage;
    const ArtFrame top = last ? counts.stages : sub32(counts.loop_end, *keys.start);
    if (*keys.ping_pong && (stage >= top || stage == (last ? 0 : *keys.start))) {
        calc.decide("Turns round").from(keys.ping_pong);
        direction = -direction;
        return false;
    }
    if (stage >= top) {
        calc.decide("The pass is over")
            .because("The counter has reached {}, which is {}.", top,
                     last ? "the number of pictures" : "LoopEnd − Start")
            .from(last ? keys.end : keys.loop_end);
        return true;
    }
    if (!*keys.reverse || stage > *keys.start) return false;
    calc.decide("The pass is over").because("The counter has come down to Start.").from(keys.reverse, keys.start);
    return true;
}

OrHalt<Fate> Anim::end_pass(const Calc& calc, const Turn& turn) {
    const AnimType& keys = turn.mod.type<AnimType>(type);
    ++passes_done;
    if (loops_left != 0 && loops_left != endless_passes) --loops_left;
    if (loops_left != 0) {
        stepper.stage = *keys.reverse ? counts.loop_end : sub32(*keys.loop_start, *keys.start);
        pause = pick_between(pick_in(turn.script, pause_pick_field), random, (*keys.random_loop_delay)[0],
                             (*keys.random_loop_delay)[1]);
        calc.decide("It loops, with the counter back at {}", stepper.stage)
            .because("A loop keeps the same delay.")
            .from(keys.loop_count, keys.loop_start);
        return Fate::Lives;
    }
    TICKSCOPE_TRY(end_event(calc, turn));
    if (!keys.next->index) {
        calc.decide("It is removed").because("That was its last pass, and it has no Next.");
        return Fate::Gone;
    }
    const AnimType& next = turn.mod.type<AnimType>(*keys.next->index);
    calc.about(Topic::Delay)
        .decide("Turns into {}", next.id)
        .because("Its delay is chosen afresh, at the game speed now.")
        .from(keys.next);
    TICKSCOPE_TRY(take_type(calc, turn, *keys.next->index));
    // The game sets the stage to Start, not 0, so the first shape is twice Start.
    stepper.stage = *next.start;
    loops_left = u8(*next.loop_count);
    damage_balance = 0;
    TICKSCOPE_TRY(start_event(calc, turn, "It has just turned into another type."));
    return Fate::Lives;
}

ArtFrame Anim::shape(const Calc& calc, const Mod& mod, int detail) const {
    const AnimType& keys = mod.type<AnimType>(type);
    const ArtFrame frame = calc.step("Picture")
                               .formula("Start + counter")
                               .numbers("{} + {}", *keys.start, stepper.stage)
                               .from(keys.start)
                               .gives(add32(*keys.start, stepper.stage));
    if (pause != 0) {
        calc.decide("Nothing is drawn").because("An animation is hidden while it pauses.");
    } else if (frame < 0 || frame >= keys.file.frames) {
        calc.decide("Nothing is drawn").because("{} has {} pictures.", keys.file.name, keys.file.frames);
    } else if (lacks_tiberium) {
        calc.decide("Nothing is drawn")
            .because("It hides for good in a cell with no Tiberium.")
            .from(keys.needs_tiberium);
    } else if (*keys.detail_level > detail && (detail < highest_detail || !mod.engine.limits_detail_level)) {
        calc.decide("Nothing is drawn").because("The player's detail setting is {}.", detail).from(keys.detail_level);
    } else {
        if (calc.recording()) explain_drawing(calc, mod, frame);
        return frame;
    }
    return nothing_drawn;
}

void Anim::explain_drawing(const Calc& calc, const Mod& mod, ArtFrame drawn) const {
    const AnimType& keys = mod.type<AnimType>(type);
    shadow(calc, mod, drawn);
    if (keys.layer.written()) {
        StepWriter step = calc.decide("It is drawn in the {} layer", anim_layer_names[layer(mod)]);
        step.from(keys.layer);
        if (on_terrain) {
            step.because("Layer does not apply to an attached animation.");
        } else if (!anim_layer_names.find(*keys.layer)) {
            step.because("Layer is not {}, so Surface decides.", anim_layer_names.choices()).from(keys.surface);
        }
    }
    if (*keys.z_adjust != 0) {
        calc.decide("Its depth is shifted by {}, unless its creator sets that", *keys.z_adjust)
            .because("That changes what hides it, and not where it is drawn.")
            .from(keys.z_adjust);
    }
}

ArtFrame Anim::shadow(const Calc& calc, const Mod& mod, ArtFrame drawn) const {
    const AnimType& keys = mod.type<AnimType>(type);
    if (drawn == nothing_drawn || (!*keys.shadow && !*keys.burning_soldier)) return nothing_drawn;
    if (!*keys.burning_soldier && (*keys.flat || *keys.tiled)) {
        calc.decide("No shadow is drawn")
            .because("A Flat or Tiled animation has none.")
            .from(*keys.flat ? keys.flat : keys.tiled);
        return nothing_drawn;
    }
    const ArtFrame frame = calc.step("Shadow")
                               .formula("picture + half the length of the SHP")
                               .numbers("{} + {}", drawn, half_of(keys.file))
                               .from(*keys.burning_soldier ? keys.burning_soldier : keys.shadow)
                               .gives(add32(drawn, half_of(keys.file)));
    if (frame < keys.file.frames) return frame;
    calc.decide("No shadow is drawn").because("{} has {} pictures.", keys.file.name, keys.file.frames);
    return nothing_drawn;
}

int Anim::translucency(const Mod& mod, int detail) const {
    const AnimType& keys = mod.type<AnimType>(type);
    if (shape(silently, mod, detail) == nothing_drawn || *keys.translucency_detail > detail) return 0;
    if (!*keys.translucent)
        return *keys.translucency == 25 || *keys.translucency == 50 || *keys.translucency == 75 ? *keys.translucency
                                                                                                : 0;
    for (int fifths = 3; fifths > 0; --fifths) {
        if (5 * std::int64_t{stepper.stage} > fifths * std::int64_t{counts.stages}) return 25 * fifths;
    }
    return 0;
}

}  // namespace tickscope
