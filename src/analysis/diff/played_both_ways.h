// Plays two versions of a type in every way that its kind offers, until they differ.
#pragma once

#include "analysis/diff/seen_difference.h"
#include "analysis/diff/trials.h"

namespace tickscope {

// Where a change may show.
struct ChangeReach {
    Tick own_frames = 0;  // The longest thing that the type itself does.
    // The IDs of the types that appear with it and have changed, or lead to one that has; and by when that has shown.
    std::vector<std::string_view> leads;
    Tick lead_frames = 0;
    bool has_other_cast = false;  // Other types appear with it than before.
};

struct FailedTrial {
    Trial trial;  // As the later version played it.
    SeenDifference seen;

    // "With Damage, in game frame 12, ActiveAnim shows picture 3, was 2."
    std::string words() const;
};

// The simplest trial in which they differ.
std::optional<FailedTrial> play_both_ways(const Simulation& before, const Simulation& after, ChangedArt& art,
                                          const ChangeReach& reach);

}  // namespace tickscope
