#include "explain/worksheet.h"

namespace tickscope {
namespace {

void set_halt(Calculation& calculation, const Halt& halt) {
    calculation.halts = true;
    calculation.summary = text_of("{}. {}", headline_of(halt.kind), halt.reason);
}

// Objects that die in the game frame that made them take time too, and are never counted as alive.
int objects_made_in(const World& world) { return world.subject ? world.subject->objects_made() : 0; }

}  // namespace

Calculation& Worksheet::add(std::string id, std::string title,
                            const std::function<void(const Calc&, Calculation&)>& work) {
    Calculation calculation{std::move(id), std::move(title)};
    work(Calc(calculation.steps), calculation);
    return calculations.emplace_back(std::move(calculation));
}

Calculation& Worksheet::add_delay(std::string id, std::string title, std::string_view meaning,
                                  const std::function<OrHalt<Ticks>(const Calc&)>& work) {
    return add(std::move(id), std::move(title), [&](const Calc& calc, Calculation& calculation) {
        const OrHalt<Ticks> delay = work(calc);
        if (!delay) return set_halt(calculation, delay.error());
        set_frames(calculation, *delay, meaning, rate);
        if (*delay == 0) calculation.summary = "0 game frames: a delay of 0 holds the first picture";
        if (*delay < 0) calculation.summary += ": a negative delay advances in every game frame, like 1";
    });
}

Calculation& Worksheet::add_duration(std::string id, std::string title,
                                     const std::function<OrHalt<Lifetime>(const Calc&)>& work) {
    return add(std::move(id), std::move(title), [&](const Calc& calc, Calculation& calculation) {
        const OrHalt<Lifetime> life = work(calc);
        if (!life) return set_halt(calculation, life.error());
        if (life->ends) return set_frames(calculation, life->frames, "in all", rate);
        calculation.summary = "Still going after " + quantity_text(static_cast<double>(life->frames), Unit::GameFrames);
    });
}

void Worksheet::add_unused_normalized(const Setting<bool>& normalized, std::string_view reason) {
    add("normalized-effect", "What Normalized does", [&](const Calc& calc, Calculation& calculation) {
        calc.decide("Normalized is read and never used").because("{}", reason).from(normalized);
        calculation.summary = "No effect: Normalized is read and never used";
        calculation.is_aside = !normalized.written();
    });
}

OrHalt<Lifetime> Worksheet::lifetime(const Calc& calc) const {
    // A crowd of particles is cut short, so that the answer stays instant.
    std::int64_t turns_left = 2000000;
    World world = simulation.start();
    while (!world.gone_in && !world.halt && world.frame < frames_to_look_ahead && turns_left > objects_made_in(world)) {
        simulation.step(world);
        turns_left -= static_cast<std::int64_t>(world.live_objects());
    }
    if (world.halt)
        return stop(calc, world.halt->kind, text_of("In game frame {}: {}", world.frame, world.halt->reason));
    if (!world.gone_in)
        return Lifetime{
            calc.step("No end was reached").because("Play it to see more.").gives(world.frame, Unit::GameFrames),
            false};
    return Lifetime{calc.step("Played to its end")
                        .because("It is removed in game frame {}.", *world.gone_in)
                        .gives(*world.gone_in, Unit::GameFrames)};
}

void note_assumed(Calculation& calculation, const ShapeFile& file) {
    if (calculation.result && file.assumed())
        calculation.caveat = text_of("{} is assumed to have {}", file.name, count_of(file.frames, "picture"));
}

}  // namespace tickscope
