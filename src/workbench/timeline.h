// "Which frames really play?": a track for the subject, and for each attachment, particle and offspring.
// Views of text and files point into the simulation's mod, or are constants.
#pragma once

#include "sim/playback.h"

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
    std::optional<Slot> slot;
    std::vector<TrackSpan> spans;
    std::vector<Mark> marks;  // In order of frame. Events and a crash are on the subject's track.
};

struct Timeline {
    std::vector<Track> tracks;  // The subject, its slots in order, and then the rest as they arrived.
    std::int64_t left_out = 0;  // Particles and offspring beyond `most_tracks`.
    Tick last_frame = 0;        // The last one played: earlier than asked if all is over, or if cut short.
    bool cut_short = false;     // There was too much to follow or to keep.
};

inline constexpr int usual_most_tracks = 48;

// `most_tracks` limits particles and offspring.
Timeline timeline_of(const Simulation& simulation, Tick frames, int most_tracks = usual_most_tracks);

// For a structure: the same with only what happens after `first` and up to `last`, which costs as little an hour in as
// at the start. Its last frame is `frames` unless all is over by `last`. Offspring are numbered from `first` on.
Timeline timeline_between(const Playback& playback, Tick first, Tick last, Tick frames);

// The frame of the nearest mark after `frame`, or before it for a negative `direction`.
std::optional<Tick> next_mark(const Timeline& timeline, Tick frame, int direction = 1);

// "speed 1", "health 40", "sell".
std::string event_label(const Event& event);

}  // namespace tickscope
