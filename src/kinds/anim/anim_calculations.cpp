#include "kinds/anim/anim_calculations.h"

#include "kinds/anim/anim_counts.h"
#include "kinds/anim/anim_kind.h"
#include "kinds/anim/anim_script.h"
#include "kinds/anim/flight.h"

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
    return anim_delay(calc, type, sheet.script.speed, pick_in(sheet.script, rate_pick_field), random);
}

void AnimKind::explain(Worksheet& sheet, int index) const {
    const AnimType& type = sheet.mod.type<AnimType>(index);
    const Setup& setup = sheet.script.setup;
    const std::optional<double> delay =
        sheet
            .add_delay("anim-delay", "Delay", "for each picture",
                       [&](const Calc& calc) { return delay_as_created(calc, sheet, type); })
            .result;
    add_next_chain(sheet, type);

    int passes = 0;
    Calculation& length = sheet.add_duration("anim-length", "Length", [&](const Calc& calc) {
        anim_counts(calc, type, sheet.mod.engine);
        passes = passes_at_creation(calc, type, setup[loop_multiplier_field]);
        launch_lift(calc, type);
        auto life = sheet.lifetime(calc);
        if (life && life->ends && !setup[created_late_field]) {
            life->frames =
                calc.step("Time on screen")
                    .numbers("{} − 1", life->frames)
                    .because("Its first game frame comes in the turn that creates it, before anything is drawn.")
                    .gives(life->frames - 1, Unit::GameFrames);
        }
        return life;
    });
    if (!type.end.written() || *type.end == -1) note_assumed(length, type.file);
    if (length.result || length.halts) return;
    if (passes == endless_passes) length.summary = "It loops for ever";
    if (delay == 0) length.summary = "It holds its first picture for ever";
}

}  // namespace tickscope
