// A gate, or a factory's door, moving over DeployTime (docs/engine/structures.md, section 7).
#pragma once

#include <algorithm>

#include "base/narrow.h"

namespace tickscope {

struct Door {
    enum class State { Shut, Opening, Open, Closing };

    State state = State::Shut;
    Ticks travel = 0;
    Ticks elapsed = 0;

    // Turning round half way carries on from where it is.
    void start(State motion, Ticks new_travel) {
        const bool opening = motion == State::Opening;
        if (state == motion || state == (opening ? State::Open : State::Shut)) return;
        elapsed = state == State::Opening || state == State::Closing ? travel - elapsed : 0;
        travel = std::max(new_travel, 0);
        state = motion;
    }

    void step() {
        if (state == State::Shut || state == State::Open) return;
        if (elapsed < travel) ++elapsed;
        if (elapsed >= travel) state = state == State::Opening ? State::Open : State::Shut;
    }

    ArtFrame frame(int stages) const {
        const std::int64_t moved = travel > 0 ? std::int64_t{elapsed} * stages / travel : stages;
        const std::int64_t frame = state == State::Opening || state == State::Open ? moved : stages - moved;
        return s32(std::max<std::int64_t>(std::min(frame, std::int64_t{stages} - 1), 0));
    }

    bool operator==(const Door&) const = default;
};

}  // namespace tickscope
