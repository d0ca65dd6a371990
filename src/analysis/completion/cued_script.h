// From the events and setup that a snippet's keys ask for to a script for one of its types.
#pragma once

#include <span>

#include "analysis/completion/additions.h"
#include "sim/kind.h"

namespace tickscope {

struct CuedScript {
    Script script;
    Tick last_frame = 0;  // Of the last event or wait.
};

// Each key's events follow those of the key before. `stretch` multiplies their game frames.
CuedScript cued_script(Script base, const Kind& kind, std::span<const Cues> cues, std::size_t type, bool only_page_key,
                       int stretch);

}  // namespace tickscope
