#include "page_state/workspace_changes.h"

#include "sim/playback.h"

namespace tickscope {
namespace {

// Null if there is no such event.
Event* event_in_order(Script& script, std::size_t index) {
    std::ranges::stable_sort(script.events, {}, &Event::frame);
    return index < script.events.size() ? &script.events[index] : nullptr;
}

// A scenario's length must not cut off one of its events.
void drop_length_if_short(Scenario& scenario) {
    if (scenario.frames <= last_event_frame(scenario.script)) scenario.frames.reset();
}

struct ScriptChanger {
    Scenario& scenario;
    Script& script = scenario.script;

    void operator()(const SetSpeed& change) { script.speed = change.speed; }
    void operator()(const SetMode& change) { scenario.mode = change.mode; }
    void operator()(const SetSeed& change) { script.seed = change.seed; }
    void operator()(const SetSetup& change) { script.setup = change.setup; }
    void operator()(const InsertEvent& change) {
        script.events.insert(std::ranges::upper_bound(script.events, change.event.frame, {}, &Event::frame),
                             change.event);
        scenario.frames.reset();
    }
    void operator()(const MoveEvent& change) {
        if (Event* event = event_in_order(script, change.index))
            event->frame = std::clamp<Tick>(change.frame, 1, most_game_frames);
        drop_length_if_short(scenario);
    }
    void operator()(const DeleteEvent& change) {
        if (event_in_order(script, change.index))
            script.events.erase(script.events.begin() + static_cast<std::ptrdiff_t>(change.index));
        drop_length_if_short(scenario);
    }
    void operator()(ClearEvents /*change*/) {
        script.events.clear();
        scenario.frames.reset();
    }
};

struct ModChanger {
    Workspace& workspace;

    void operator()(const SetEngine& change) { workspace.choose_engine(change.engine); }
    void operator()(const SetTheater& change) { workspace.scenario.theater = change.name; }
    void operator()(const SetHouseColour& change) { workspace.scenario.house_colour = change.name; }
    void operator()(const SetFileRole& change) { workspace.set_role(change.file, change.role); }
    void operator()(const SetArtEnabled& change) { workspace.art.set_enabled(change.path, change.enabled); }
    void operator()(const SetAssumedFrames& change) { workspace.scenario.assume_frames(change.shape, change.frames); }
};

}  // namespace

void apply_change(Scenario& scenario, const ScriptChange& change) { std::visit(ScriptChanger{scenario}, change); }

void apply_change(Workspace& workspace, const ModChange& change) { std::visit(ModChanger{workspace}, change); }

EventsState events_state_of(const Scenario& scenario) {
    return {scenario.subject, scenario.script.setup, scenario.script.events, scenario.frames};
}

void put_back(Scenario& scenario, const EventsState& state) {
    if (std::exchange(scenario.subject, state.subject) != state.subject) scenario.script.setup = state.setup;
    scenario.script.events = state.events;
    scenario.frames = state.frames;
}

Tick last_event_frame(const Script& script) {
    return script.events.empty() ? 0 : std::ranges::max(script.events, {}, &Event::frame).frame;
}

}  // namespace tickscope
