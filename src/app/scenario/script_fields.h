// The JSON fields of a scenario's setup and events, listed once for both reading and writing.
// `io(name, member, limits or names...)` is called for each.
#pragma once

#include <limits>

#include "sim/script.h"

namespace tickscope {

inline constexpr int largest_int = std::numeric_limits<int>::max();

// Construction cannot be asked for.
enum class RequestedSequence { Idle, Active, Aux1, Aux2 };
inline constexpr Names<RequestedSequence, 4> requested_sequence_names{"idle", "active", "aux1", "aux2"};

template <class Io, class SetupRef>
void setup_fields(Io& io, SetupRef& setup) {
    io("start", setup.start, start_names);
    io("strength", setup.strength, 1, largest_int);
    io("sequence", setup.sequence);
    io("rate_pick", setup.rate_pick, pick_names);
    io("pause_pick", setup.pause_pick, pick_names);
    io("start_delay", setup.start_delay);
    io("loop_multiplier", setup.loop_multiplier);
    io("clock", setup.clock);
    io("created_late", setup.created_late);
    io("on_terrain", setup.on_terrain);
    io("detail", setup.detail, 0, 2);
    io("offspring", setup.offspring);
    io("drawn", setup.drawn);
    io("occupied", setup.occupied);
    io("origin", setup.origin);
    io("target", setup.target);
    io("object_id", setup.object_id);
    io("lifetime_bonus", setup.lifetime_bonus);
    io("speed_jitter", setup.speed_jitter, -9, 9);
    io("velocity", setup.velocity);
}

// The one field, if any, that an event's action needs.
template <class Io, class EventRef>
void event_fields(Io& io, EventRef& event) {
    switch (event.action) {
    case Action::Speed: return io("speed", event.amount);
    case Action::Sequence: return io("sequence", event.sequence);
    case Action::Health: return io("strength", event.amount, 1, largest_int);
    case Action::Power: return io("power", event.power, power_names);
    case Action::Storage: return io("stored", event.amount, 0, largest_int);
    case Action::Facing: return io("facing", event.amount, 0, 31);
    case Action::Upgrade: return io("id", event.type);
    default: return;
    }
}

}  // namespace tickscope
