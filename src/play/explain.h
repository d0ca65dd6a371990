// The calculations of a subject, and the answer to "why this picture, on this frame?".
#pragma once

#include "explain/calculation.h"
#include "sim/playback.h"

namespace tickscope {

// At the script's starting game speed.
Calculations explain(const Simulation& simulation, const Mode& mode);

// Replays the playback's current game frame, and those that set what is running in it.
Calculations explain_moment(const Playback& playback, const Mode& mode, std::optional<int> slot = std::nullopt);

}  // namespace tickscope
