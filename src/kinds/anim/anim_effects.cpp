// What a running animation does at its start, middle and end events (docs/engine/other-engines.md, section 2).
#include "kinds/anim/anim.h"
#include "kinds/anim/spawn_cycles.h"
#include "kinds/anim/spawning.h"

namespace tickscope {

OrHalt<void> Anim::start_event(const Calc& calc, const Turn& turn, std::string_view why) {
    if (!turn.mod.engine.has_animation_extensions) return {};
    const AnimType& keys = turn.mod.type<AnimType>(type);
    calc.decide("Start event").because("{}", why);
    ++events[static_cast<int>(AnimEvent::Start)];
    TICKSCOPE_TRY(check_spawn_cycle(calc, turn.mod, type));
    if (!flight && is_middle_shape(keys, 0)) TICKSCOPE_TRY(middle_event(calc, turn, 0));
    return spawn_anims(calc, turn, AnimEvent::Start);
}

OrHalt<void> Anim::middle_event_if_due(const Calc& calc, const Turn& turn) {
    if (!turn.mod.engine.has_animation_extensions || flight) return {};
    const AnimType& keys = turn.mod.type<AnimType>(type);
    const ArtFrame reached = add32(*keys.start, stepper.stage);
    return reached != 0 && is_middle_shape(keys, reached) ? middle_event(calc, turn, reached) : OrHalt<void>{};
}

OrHalt<void> Anim::middle_event(const Calc& calc, const Turn& turn, ArtFrame reached) {
    const AnimType& keys = turn.mod.type<AnimType>(type);
    StepWriter step = calc.decide("Middle event");
    step.from(keys.middle_frames);
    reached == 0 ? step.because("Picture 0 is a middle picture, so this comes with each start event.")
                       .unconfirmed(std::ranges::max(*keys.middle_frames) < 0)
                 : step.because("It has reached {}, a middle picture.", reached);
    ++events[static_cast<int>(AnimEvent::Middle)];

    if (explodes(keys)) {
        damage_dealt += calc.step("Damage dealt by its explosion")
                            .from(keys.explosion_damage, keys.warhead)
                            .gives(*keys.explosion_damage);
    } else if (*keys.explosion_damage > 0) {
        calc.decide("No explosion")
            .because("ExplosionDamage needs a Warhead.")
            .from(keys.explosion_damage, keys.warhead);
    }
    if (releases_particles(keys)) {
        const Integers& offset = *keys.particle_offset;
        const int count = calc.step("How many {} it releases", keys.particle->name)
                              .because("They join the gas system that the whole scenario shares.")
                              .from(keys.particle, keys.particle_count, keys.particle_offset)
                              .gives(*keys.particle_count);
        const Birth first{.type = {TypeKind::Particle, *keys.particle->index},
                          .position = position() + Coord{offset[0], offset[1], offset[2]},
                          .object_id = first_object_id + random.between(0, 1)};
        TICKSCOPE_TRY(add_births(calc, turn, first, count));
    }
    return spawn_anims(calc, turn, AnimEvent::Middle);
}

OrHalt<void> Anim::end_event(const Calc& calc, const Turn& turn) {
    if (!turn.mod.engine.has_animation_extensions) return {};
    calc.decide("End event").because("Its last pass is over.");
    ++events[static_cast<int>(AnimEvent::End)];
    return spawn_anims(calc, turn, AnimEvent::End);
}

OrHalt<void> Anim::spawn_anims(const Calc& calc, const Turn& turn, AnimEvent event) {
    const SpawnList list = spawn_list(turn.mod.type<AnimType>(type), event);
    for (std::size_t entry = 0; entry < list.anims->size(); ++entry) {
        const Link& spawned = (*list.anims)[entry];
        if (!spawned.index) continue;
        StepWriter step = calc.step("How many {} it creates", spawned.name);
        const auto [least, most] = list.range(step.from(list.anims), entry);
        if (least < most) step.numbers("picked at random from {} to {}", least, most);
        const int count = step.gives(std::max(least < most ? random.between(least, most) : least, 0));
        if (count == 0) continue;

        const Ticks wait = calc.step("Start delay of each {}", spawned.name)
                               .formula("its listed delay × this animation's delay")
                               .numbers("{} × {}", list.delay(entry), stepper.delay)
                               .from(list.delays)
                               .gives(mul32(list.delay(entry), stepper.delay), Unit::GameFrames);
        if (wait == 0) TICKSCOPE_TRY(check_spawn_cycle(calc, turn.mod, *spawned.index));
        TICKSCOPE_TRY(add_births(calc, turn, {{TypeKind::Anim, *spawned.index}, position(), wait}, count));
    }
    return {};
}

}  // namespace tickscope
