#include "kinds/anim/anim_calculations.h"

#include "kinds/anim/anim_counts.h"
#include "kinds/anim/anim_kind.h"
#include "kinds/anim/anim_script.h"
#include "kinds/anim/burning_run.h"
#include "kinds/anim/flight.h"
#include "timing/approximate_paths.h"

namespace tickscope {
namespace {

constexpr int most_next_links_shown = 8;

void add_next_chain(Worksheet& sheet, const AnimType& first) {
    std::set<const AnimType*> seen{&first};
    const AnimType* from = &first;
    for (int link = 1; link <= most_next_links_shown && from->next->index; ++link) {
        const AnimType& next = sheet.mod.type<AnimType>(*from->next->index);
        if (!seen.insert(&next).second) break;
        sheet.add_delay(link == 1 ? "next-delay" : text_of("next-delay-{}", link), text_of("After Next: {}", next.id),
                        "for each picture", [&](const Calc& calc) {
                            calc.decide("The delay is chosen afresh")
                                .because("It comes from the keys of {} and the game speed then.", next.id)
                                .from(from->next);
                            return delay_as_created(calc, sheet, next);
                        });
        from = &next;
    }
}

OrHalt<Ticks> running_soldier_delay(const Calc& calc, const AnimType& type) {
    calc.decide("He sets his own pace")
        .because("This is a burning soldier. Rate, RandomRate and Normalized have no effect.")
        .from(type.burning_soldier, type.running_frames);
    return calc.step("Time for each running picture")
        .because("He runs to eight cells in turn, picked at random. Then he falls, with a delay of 1.")
        .gives(running_picture_delay, Unit::GameFrames);
}

}  // namespace

void add_spawn_count(Worksheet& sheet, const ThrownType& type) {
    if (!type.has_spawns()) return;
    sheet.add("spawn-count", "Spawns", [&](const Calc& calc, Calculation& calculation) {
        const std::int64_t most = calc.step("The most that it can make")
                                      .formula("2 × SpawnCount")
                                      .numbers("2 × {}", *type.spawn_count)
                                      .because("The game adds two random picks, each from 0 to SpawnCount.")
                                      .from(type.spawns, type.spawn_count)
                                      .gives(2 * std::int64_t{*type.spawn_count});
        calculation.result = calc.step("On average").formula("SpawnCount").gives(*type.spawn_count);
        calculation.summary = text_of("0 to {} of {} where its flight ends, and {} on average", most, type.spawns->name,
                                      *type.spawn_count);
    });
}

OrHalt<Ticks> delay_as_created(const Calc& calc, const Worksheet& sheet, const AnimType& type) {
    // The same draw as the subject's first, so that a seeded pick matches the playback.
    Random random = Random(sheet.script.seed.value_or(1)).fork();
    if (keeps_one_pick_through_loops(type, sheet.mod.engine)) {
        calc.decide("The rate is picked once")
            .because("It is picked at creation, and every loop keeps it.")
            .from(type.random_rate, type.loop_count);
    }
    return anim_delay(calc, type, sheet.mod.engine, sheet.script.speed, pick_in(sheet.script, rate_pick_field), random);
}

void AnimKind::explain(Worksheet& sheet, int index) const {
    const AnimType& type = sheet.mod.type<AnimType>(index);
    const Setup& setup = sheet.script.setup;
    const std::optional<double> delay = sheet
                                            .add_delay("anim-delay", "Delay", "for each picture",
                                                       [&](const Calc& calc) {
                                                           return *type.burning_soldier
                                                                      ? running_soldier_delay(calc, type)
                                                                      : delay_as_created(calc, sheet, type);
                                                       })
                                            .result;
    if (type.is_posed && delay == 0)
        sheet.calculations.back().summary = "0 game frames: it never advances, and its structure picks the picture";
    add_next_chain(sheet, type);

    int passes = 0;
    Calculation& length = sheet.add_duration("anim-length", "Length", [&](const Calc& calc) {
        anim_counts(calc, type, sheet.mod.engine);
        passes = passes_at_creation(calc, type, setup[loop_multiplier_field]);
        if (type.is_thrown()) note_approximate_path(calc, sheet.mod.engine);
        auto life = sheet.lifetime(calc);
        if (life && life->ends && !setup[created_late_field]) {
            life->frames = calc.step("Time on screen")
                               .numbers("{} − 1", life->frames)
                               .because("It is not drawn until its first game frame has run.")
                               .gives(life->frames - 1, Unit::GameFrames);
        }
        return life;
    });

    if (!type.end.written() || *type.end == -1 || *type.burning_soldier) note_assumed(length, type.file);
    if (const std::string_view path = path_caveat(sheet.mod.engine); type.is_thrown() && !path.empty())
        length.caveat.append(length.caveat.empty() ? "" : "; ").append(path);
    if (!length.result && !length.halts) {
        if (passes == endless_passes) length.summary = "It loops for ever";
        if (delay == 0 && !type.is_posed) length.summary = "It holds its first picture for ever";
        if (type.is_posed) length.summary = "It stays for as long as its structure shows it";
    }
    add_damage_timer(sheet, type);
    add_anim_events(sheet, type);
    if (type.is_thrown()) add_spawn_count(sheet, type);
}

}  // namespace tickscope
