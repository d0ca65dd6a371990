#include "explain/worksheet.h"

namespace tickscope {
namespace {

std::string halt_summary(const Halt& halt) { return text_of("{}. {}", headline_of(halt.kind), halt.reason); }

// Particles that die in the game frame that made them take time too, and are never counted as alive.
int emitted_in(const World& world) {
    const auto* system = std::get_if<ParticleSystem>(&world.subject);
    return system ? system->emitted : 0;
}

}  // namespace

void Worksheet::add(std::string id, std::string title, const std::function<void(const Calc&, Calculation&)>& work) {
    Calculation calculation{std::move(id), std::move(title)};
    work(Calc(calculation.steps), calculation);
    calculations.push_back(std::move(calculation));
}

void Worksheet::add_delay(std::string id, std::string title, std::string_view meaning,
                          const std::function<OrHalt<Ticks>(const Calc&)>& work) {
    add(std::move(id), std::move(title), [&](const Calc& calc, Calculation& calculation) {
        const OrHalt<Ticks> delay = work(calc);
        if (!delay) {
            calculation.summary = halt_summary(delay.error());
            return;
        }
        set_frames(calculation, *delay, meaning, rate);
        if (*delay == 0) calculation.summary = "0 game frames: a delay of 0 holds the first frame";
        if (*delay < 0) calculation.summary += ": a negative delay steps in every game frame, like 1";
    });
}

void Worksheet::add_duration(std::string id, std::string title,
                             const std::function<OrHalt<std::optional<Tick>>(const Calc&)>& work) {
    add(std::move(id), std::move(title), [&](const Calc& calc, Calculation& calculation) {
        const auto frames = work(calc);
        if (!frames) {
            calculation.summary = halt_summary(frames.error());
        } else if (*frames) {
            set_frames(calculation, **frames, "in all", rate);
        } else {
            calculation.summary = "Still going after " + working_text(calculation.steps.back());
        }
    });
}

void Worksheet::note_assumed(const ShapeFile& file) {
    Calculation& latest = calculations.back();
    if (!latest.result || !file.assumed()) return;
    latest.caveat = text_of(" ({} is assumed to have {})", file.name, count_of(file.frames, "frame"));
    latest.summary += latest.caveat;
}

OrHalt<std::optional<Tick>> Worksheet::lifetime(const Calc& calc) const {
    // A crowd of particles is cut short, so that the answer stays instant.
    std::int64_t turns_left = 2000000;
    World world = simulation.start();
    while (!world.gone_in && !world.halt && world.frame < frames_to_look_ahead && turns_left > emitted_in(world)) {
        simulation.step(world);
        turns_left -= static_cast<std::int64_t>(world.live_objects());
    }
    if (world.halt)
        return stop(calc, world.halt->kind, text_of("In game frame {}: {}", world.frame, world.halt->reason));
    if (world.gone_in) {
        calc.step("Played to its end")
            .because("It is removed in game frame {}.", *world.gone_in)
            .gives(*world.gone_in, Unit::GameFrames);
    } else {
        calc.step("Followed without an end").because("Play it to see more.").gives(world.frame, Unit::GameFrames);
    }
    return world.gone_in;
}

}  // namespace tickscope
