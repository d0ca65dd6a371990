// The first thing that a player would notice between two simulations. Unlike Compare, it leaves out what cannot be
// seen: counters, the names of types, and the place of what is not drawn.
#pragma once

#include "analysis/diff/changed_art.h"
#include "sim/simulation.h"

namespace tickscope {

struct SeenDifference {
    Tick frame = 0;
    std::string words;        // "ActiveAnim shows picture 3, was picture 2".
    std::string_view shown;   // The ID of the held type that shows it, if one does.
    bool is_assumed = false;  // It is seen in a file that was not given.
    std::string_view file;    // The one that it is seen in, if any.
};

// How long to watch.
struct Watching {
    Tick frames = 0;
    // It goes on until this game frame while one of these types is there, since they lead to a change.
    Tick most_frames = 0;
    std::span<const std::string_view> leads;
    // It ends early once nothing has moved for so long.
    Tick still_frames = std::numeric_limits<Tick>::max();
    bool compares_palettes = true;
};

std::optional<SeenDifference> first_seen_difference(const Simulation& before, const Simulation& after,
                                                    const Watching& watching, ChangedArt& art);

}  // namespace tickscope
