// What a scenario can set for particles (docs/engine/particles.md, with the vectors).
#pragma once

#include "sim/script.h"

namespace tickscope {

// Whether particles are on screen, where drawing one can stop the game.
inline constexpr OpenField<bool> drawn_field{"drawn"};
// Whether something stands wherever a particle deals damage.
inline constexpr DefaultedField occupied_field{OpenField<bool>("occupied"), false};

// These pin the draws of a particle that is the subject.
inline constexpr OpenField<int> lifetime_bonus_field{"lifetime_bonus"};
inline constexpr OpenField<std::vector<int>> speed_jitter_field{"speed_jitter", -9, 9};

inline std::vector<int> pinned_jitter(const Setup& setup) {
    return setup[speed_jitter_field].value_or(std::vector<int>{});
}

}  // namespace tickscope
