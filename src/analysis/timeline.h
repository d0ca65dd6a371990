// "Which frames really play?": a track for the subject, and for each attachment, particle and offspring.
#pragma once

#include "sim/playback.h"
#include "sim/tracks.h"

namespace tickscope {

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

}  // namespace tickscope
