#include <set>

#include "explain/worksheet.h"

namespace tickscope {
namespace {

constexpr int most_next_links_shown = 8;

void add_next_chain(Worksheet& sheet, const AnimType& first) {
    std::set<const AnimType*> seen{&first};
    const AnimType* from = &first;
    for (int link = 1; link <= most_next_links_shown && from->next->index; ++link) {
        const AnimType& next = sheet.mod.anims[*from->next->index];
        if (!seen.insert(&next).second) break;
        sheet.add_delay(link == 1 ? "next-delay" : text_of("next-delay-{}", link), text_of("After Next: {}", next.id),
                        "for each picture", [&](const Calc& calc) {
                            calc.decide("The delay is chosen afresh")
                                .because("It comes from the keys of {} and the game speed at the switch.", next.id)
                                .from(from->next);
                            return delay_as_created(calc, sheet, next);
                        });
        from = &next;
    }
}

}  // namespace

OrHalt<Ticks> delay_as_created(const Calc& calc, const Worksheet& sheet, const AnimType& type) {
    // The same draw as the subject's first, so that a seeded pick matches the playback.
    Random random = Random(sheet.script.seed.value_or(1)).fork();
    return anim_delay(calc, type, sheet.script.speed, sheet.script.rate_pick(), random);
}

void explain_anim(Worksheet& sheet, const AnimType& type) {
    sheet.add_delay("anim-delay", "Delay", "for each picture",
                    [&](const Calc& calc) { return delay_as_created(calc, sheet, type); });
    add_next_chain(sheet, type);
    sheet.add_duration("anim-length", "Length", [&](const Calc& calc) {
        anim_counts(calc, type, sheet.mod.engine);
        passes_at_creation(calc, type, sheet.script.setup.loop_multiplier);
        launch_lift(calc, type);
        auto frames = sheet.lifetime(calc);
        if (frames && *frames && !sheet.script.setup.created_late) {
            *frames = calc.step("Time on screen")
                          .numbers("{} − 1", **frames)
                          .because("Its first game frame comes in the turn that creates it, before anything is drawn.")
                          .gives(**frames - 1, Unit::GameFrames);
        }
        return frames;
    });
    if (!type.end.written() || *type.end == -1) sheet.note_assumed(type.file);
    Calculation& length = sheet.calculations.back();
    const bool halts = length.steps.back().kind == Step::Kind::Halt;
    if (!length.result && !halts &&
        passes_at_creation(silently, type, sheet.script.setup.loop_multiplier) == endless_passes) {
        length.summary = "It loops for ever";
    }
    if (!length.result && !halts && sheet.calculations.front().result == 0)
        length.summary = "It holds its first picture for ever";
}

}  // namespace tickscope
