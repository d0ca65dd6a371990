// What a scenario can set for animations, and do to one (docs/engine/animations.md, with the vectors).
#pragma once

#include "kinds/anim/anim_delay.h"
#include "sim/script.h"

namespace tickscope {

// These two reach every animation in the scenario.
inline constexpr OpenField<Pick> rate_pick_field{"rate_pick", pick_names};
inline constexpr OpenField<Pick> pause_pick_field{"pause_pick", pick_names};

inline constexpr DefaultedField start_delay_field{OpenField<int>("start_delay"), 0};
inline constexpr DefaultedField loop_multiplier_field{OpenField<int>("loop_multiplier"), 1};
inline constexpr DefaultedField on_terrain_field{OpenField<bool>("on_terrain"), false};
// Whether Tiberium grows under every animation in the scenario, for HideIfNoTiberium.
inline constexpr DefaultedField on_tiberium_field{OpenField<bool>("on_tiberium"), false};
// Pins the launch of a thrown thing.
inline constexpr OpenField<std::array<double, 3>> velocity_field{"velocity"};

inline constexpr Action freeze_action{"freeze"};
inline constexpr Action unfreeze_action{"unfreeze"};

inline Pick pick_in(const Script& script, const OpenField<Pick>& field) {
    return script.setup[field].value_or(script.seed ? Pick::Random : Pick::Low);
}

}  // namespace tickscope
