// Vinifera's start, middle and end events: those that stop the game, never come or do nothing.
#include "kinds/anim/anim.h"
#include "kinds/anim/anim_script.h"
#include "kinds/anim/rules/checks.h"
#include "kinds/anim/spawn_cycles.h"

namespace tickscope {
namespace {

// The line of the first key that asks for something at a middle event. It has no entry if none does.
Written middle_effect(const Inspected& type, const AnimType& keys) {
    if (!type.mod.engine.has_animation_extensions) return {};
    const auto line_of = [](const Origin& key) { return Written{key.source->file, key.source->entry}; };
    if (*keys.explosion_damage > 0) return line_of(keys.explosion_damage);
    if (releases_particles(keys)) return line_of(keys.particle);
    if (!keys.middle_anims->empty()) return line_of(keys.middle_anims);
    for (const std::string_view marks_the_ground : {"Crater", "Scorch", "Flamer"}) {
        if (type.is_set(marks_the_ground)) return type.find(marks_the_ground);
    }
    return {};
}

// Plays it with the waiting and the repeated passes left out. False if that does not settle it.
bool misses_its_middle(const Inspected& type, const AnimFacts& anim) {
    constexpr int passes_that_differ = 3;
    if (!anim.frames || !anim.stages || !anim.loop_end || is_posed(type)) return false;
    const Script script{.setup = Setup().with(rate_pick_field, Pick::High).with(offspring_field, false)};
    std::vector<Birth> births;
    const Turn turn{type.mod, script, 1, 0, script.speed, births};
    auto played = Anim::create(silently, turn, {type.id.index}, Random());
    if (!played) return false;
    if (played->loops_left != endless_passes) played->loops_left = std::min(played->loops_left, passes_that_differ);
    int turns = 0;
    const Count most_advances = Count{2} * passes_that_differ * (anim.keys.file.frames + 2);
    for (Count advances = 0; advances < most_advances; ++advances) {
        const int direction = played->direction;
        played->is_new = false;
        played->pause = 0;
        played->stepper.due = 0;
        births.clear();
        const auto fate = played->step(silently, turn);
        if (!fate || played->events[static_cast<int>(AnimEvent::Middle)] > 0) return false;
        turns += played->direction == direction ? 0 : 1;
        const bool has_ended = played->events[static_cast<int>(AnimEvent::End)] > 0;
        if (has_ended || anim.delay == 0 || std::max(played->passes_done, turns) >= passes_that_differ) return true;
    }
    return false;
}

constexpr TypeCheck<AnimFacts> anim_event_table[]{
    {{"spawn-cycle", Severity::Error, "Spawns lead in a circle",
      "`StartAnims` leads back to the type with no delay, so creating it never finishes."},
     [](const Inspected& type, const AnimFacts& anim) {
         const auto& cycle = anim.keys.spawn_cycle;
         if (!cycle || !cycle->leads_back) return;
         const SpawnList list = spawn_list(anim.keys, cycle->by_middle ? AnimEvent::Middle : AnimEvent::Start);
         type.report(list.anims, "{} leads back to {} with no delay ({}), so the game stops when it is created.",
                     key_and_value(list.anims), anim.keys.id, spawn_chain_text(type.mod, type.id.index));
     }},

    {{"event-unreachable", Severity::Warning, "Event never happens",
      "`EndAnims` is on an endless type, or the pictures of a middle effect are never reached."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (const auto cause = anim.never_ends_by(); cause && !keys.end_anims->empty()) {
             type.report(keys.end_anims, "{} never happens: with {} {}.", key_and_value(keys.end_anims),
                         key_and_value(*cause),
                         keys.is_thrown() ? "it is removed when it lands, and a landing is no end event"
                                          : "this animation does not end");
         }
         const Written effect = middle_effect(type, keys);
         if (!effect.entry) return;
         if (keys.is_thrown()) {
             type.report_entry(effect, text_of("never happens: with {} there is no middle event.",
                                               key_and_value(*keys.meteor ? keys.meteor : keys.bouncer)));
         } else if (misses_its_middle(type, anim)) {
             type.report_entry(effect, text_of("never happens: {} comes to picture {}, and it never advances to there.",
                                               key_and_value(keys.middle_frames),
                                               excerpt(value_text(middle_shapes(silently, keys)))))
                 .see(keys.middle_frames, "its MiddleFrame");
         }
     }},

    {{"middle-at-end", Severity::Note, "Middle event comes at the end",
      "With `Shadow=yes` and `MiddleFrame` omitted, the middle of the file is where its pictures end."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!*keys.shadow || keys.middle_frames.written() || keys.is_thrown()) return;
         const Written effect = middle_effect(type, keys);
         if (!effect.entry) return;
         Report report = type.report_entry(effect,
                                           "comes only when its pictures run out: without MiddleFrame the middle is "
                                           "half way through the SHP, which with Shadow=yes is the first shadow.");
         if (anim.frames && anim.stages > 1 && anim.start >= 0 && anim.start + *anim.stages <= *anim.frames)
             report.fix(keys.middle_frames, s32(anim.start + *anim.stages / 2));
     }},

    {{"explosion-no-warhead", Severity::Warning, "Explosion has no Warhead",
      "`ExplosionDamage` is dealt only by a type that has a `Warhead`."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (*keys.explosion_damage <= 0 || explodes(keys)) return;
         type.report(keys.explosion_damage, "{} deals nothing without a Warhead. Name one in this section.",
                     key_and_value(keys.explosion_damage));
     }},
};

}  // namespace

TypeChecks<AnimFacts> anim_event_checks() { return anim_event_table; }

}  // namespace tickscope
