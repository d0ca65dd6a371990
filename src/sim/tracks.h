// A timeline's tracks, and what an actor writes on them with.
// Views of text and files point into the simulation's mod, or are constants.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

// A stretch in which one picture is shown, from the row after game frame `from` up to but not including `to`.
struct TrackSpan {
    enum class State { Running, Paused, Frozen };

    Tick from = 0, to = 0;
    const ShapeFile* file = nullptr;  // Null for what has no SHP: a system, a spark, a voxel.
    ArtFrame picture = nothing_drawn;
    std::string_view label;  // The sequence, or the type's ID.
    State state = State::Running;
    bool damaged = false;
    bool is_buildup = false;
};

enum class MarkKind { Start, Sequence, Loop, Rescale, Next, Pause, Damage, Bounce, Event, Removal, Crash };

inline constexpr Names<MarkKind, 11> mark_kind_names{"start",  "sequence", "loop",  "rescale", "next", "pause",
                                                     "damage", "bounce",   "event", "removal", "crash"};

struct Mark {
    Tick frame = 0;
    MarkKind kind = MarkKind::Loop;
    std::string label;
    std::optional<int> event;  // An index into Simulation::script().events, which are in order of frame.
};

struct Track {
    enum class Kind { Subject, Attachment, Particle, Offspring };

    Kind kind = Kind::Subject;
    std::string name;
    std::optional<int> slot;  // Of an attachment.
    std::vector<TrackSpan> spans;
    std::vector<Mark> marks;  // In order of frame. Events and a crash are on the subject's track.
};

// Everything is recorded at the game frame that has just been played.
class TrackRecorder {
public:
    virtual ~TrackRecorder() = default;

    virtual const Simulation& simulation() const = 0;
    virtual Tick frame() const = 0;

    virtual void show(int track, TrackSpan span) = 0;
    virtual void mark(int track, MarkKind kind, std::string label) = 0;

    // The track for one of the subject's slots.
    virtual int slot_track(int slot, std::string_view name) = 0;
    // The track for a particle, if there is room. It ends when nothing is shown on it.
    virtual std::optional<int> particle_track(int object_id, std::string_view type_id, bool is_new) = 0;
};

}  // namespace tickscope
