// One undo history for the INI files, whether a control or the keyboard changed them, and for the scenario's events.
// Of the files it keeps only what changed.
#pragma once

#include "project/editing.h"

namespace tickscope {

// A subject's events, with what they need to play as they did.
struct EventsState {
    Subject subject;
    Setup setup;
    std::vector<Event> events;
    std::optional<Tick> frames;
};

struct EventsChange {
    EventsState before, after;
};

class EditHistory {
public:
    using Files = std::vector<IniLayer>;

    // Beyond `most_bytes` the oldest steps are forgotten, though never the latest.
    explicit EditHistory(Files opened = {}, std::size_t most_bytes = std::size_t{16} << 20);

    // Call with Scenario::files after every change. Changes in a row with the same non-empty `group`, such as one
    // drag or one burst of typing, are one step.
    void record(const Files& files, std::string_view group = {});
    void end_group();

    // A step that leaves the files alone. Whoever takes it puts the events back, so ask before undo or redo.
    void record_events(EventsChange change);
    const EventsChange* events_to_undo() const { return can_undo() ? past_.back().events.get() : nullptr; }
    const EventsChange* events_to_redo() const { return can_redo() ? future_.back().events.get() : nullptr; }

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    // Each gives the new Scenario::files, which are the present ones if there is no step to take.
    const Files& undo();
    const Files& redo();

    std::size_t bytes() const { return bytes_; }

private:
    // One layer of another state, told by how it differs from the file of its name in the neighbouring state.
    struct Difference {
        IniLayer layer;  // Without its file.
        std::string name;
        bool same_file = false;
        std::size_t head = 0, tail = 0;  // Bytes shared at either end.
        StoredIni middle;
        Diagnostics warnings;
    };
    struct Change {
        std::vector<Difference> layers;
        std::size_t bytes = 0;
        std::shared_ptr<const EventsChange> events;
    };

    void push(std::vector<Change>& changes, const Files& from, const Files& to,
              std::shared_ptr<const EventsChange> events = {});
    void forget_future();
    void forget_oldest();
    const Files& travel(std::vector<Change>& along, std::vector<Change>& back);

    Files present_;
    std::vector<Change> past_, future_;
    std::string group_;
    Files before_group_;
    std::size_t bytes_ = 0;
    std::size_t most_bytes_;
};

}  // namespace tickscope
