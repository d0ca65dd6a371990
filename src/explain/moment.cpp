#include "explain/moment.h"

namespace tickscope {

Moment::Moment(const Playback& playback, const Mode& mode, std::optional<int> asked_slot)
    : simulation(playback.simulation()),
      slot(asked_slot),
      playback_(playback),
      rate_(frame_rate(simulation.mod().engine, playback.world().speed, mode)) {}

Calculations Moment::explain() {
    const World& world = playback_.world();
    Calculation now{"this-frame", text_of("Game frame {}", world.frame)};
    for (const Step& step : steps_of(world.frame)) {
        const bool is_routine = step.topic == Topic::AttachmentProgress && step.kind != Step::Kind::Halt;
        if (step.topic == Topic::Progress || (world.halt && !is_routine)) now.steps.push_back(step);
    }
    if (world.halt) {
        // Offspring and particles run silently, so their halt has no step yet.
        if (!std::ranges::contains(now.steps, Step::Kind::Halt, &Step::kind))
            Calc(now.steps).halt("{}", headline_of(world.halt->kind)).because("{}", world.halt->reason);
        now.halts = true;
        now.summary = headline_of(world.halt->kind);
    } else {
        now.summary = describe_subject(Calc(now.steps));
    }
    calculations_.insert(calculations_.begin(), std::move(now));
    calculations_.insert(calculations_.begin(), leading_.begin(), leading_.end());
    return std::move(calculations_);
}

std::string Moment::describe_subject(const Calc& calc) {
    const World& world = playback_.world();
    if (world.subject) return world.subject->describe(calc, *this);
    return world.gone_in ? text_of("Removed in game frame {}", *world.gone_in)
                         : "This kind of type is explained, not played";
}

const std::vector<Step>& Moment::steps_of(Tick frame) {
    const auto [known, is_new] = replays_.try_emplace(frame);
    if (is_new) known->second = playback_.steps_of(frame);
    return known->second;
}

Calculation Moment::running_delay(Tick chosen_in, Ticks delay) const {
    Calculation running{"running-delay", chosen_in == 0
                                             ? "The running delay, set at creation"
                                             : text_of("The running delay, set in game frame {}", chosen_in)};
    set_frames(running, delay, "for each picture", rate_);
    if (delay == 0) running.summary = "0 game frames: it holds this picture";
    return running;
}

void Moment::add_running_delay(Tick chosen_in, Ticks delay) {
    Calculation running = running_delay(chosen_in, delay);
    for (const Step& step : steps_of(chosen_in)) {
        if (step.topic == Topic::Delay) running.steps.push_back(step);
    }
    add(std::move(running));
}

std::string picture_text(const ShapeFile& file, ArtFrame frame) {
    if (frame < 0 || frame >= file.frames) return "Nothing is drawn";
    return text_of("Picture {} of {}{}", frame, file.name, file.assumed() ? " (a stand-in)" : "");
}

}  // namespace tickscope
