// Everything that a simulation holds at one game frame. It is a plain value: copying it is a snapshot.
#pragma once

#include "base/random.h"
#include "sim/actor.h"

namespace tickscope {

struct Offspring {
    std::int64_t serial = 0;  // Counts up in order of arrival.
    AnyActor actor;

    bool operator==(const Offspring&) const = default;
};

struct World {
    Tick frame = 0;
    GameSpeed speed = default_speed;
    AnyActor subject;                  // Empty once it has gone, and for a kind that is not played.
    std::vector<Offspring> offspring;  // Trailers and the like, in order of arrival.
    std::int64_t offspring_born = 0;
    Random random;

    std::optional<Halt> halt;     // It happened in `frame`.
    std::optional<Tick> gone_in;  // The game frame in which the subject was removed.

    // Nothing more will happen.
    bool is_over() const { return halt || (!subject && offspring.empty()); }
    std::size_t live_objects() const { return (subject ? subject->live_objects() : 0) + offspring.size(); }

    bool operator==(const World&) const = default;
};

}  // namespace tickscope
