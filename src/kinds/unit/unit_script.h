// What a scenario can set for a soldier or a vehicle, and do to one (docs/engine/units.md, section 8).
#pragma once

#include "kinds/weapon/weapon_script.h"

namespace tickscope {

inline constexpr OpenField<int> turn_to_field{"direction", 0, direction_count - 1};
inline constexpr DefaultedField first_direction_field{turn_to_field, 0};
// Only for looking at: it is drawn eight times, once for each compass point.
inline constexpr DefaultedField all_directions_field{OpenField<bool>("all_directions"), false};

inline constexpr int straight_ahead = -1;
inline constexpr DefaultedField target_direction_field{turn_to_field, straight_ahead};
inline constexpr DefaultedField slow_field{OpenField<bool>("slow"), false};
// The killing warhead's InfDeath.
inline constexpr DefaultedField death_field{OpenField<int>("death"), 1};

inline constexpr Action face_action{"face", {&turn_to_field}};
inline constexpr Action move_action{"move", {&slow_field}};
inline constexpr Action halt_action{"halt"};
inline constexpr Action attack_action{"attack", {&target_direction_field}};
inline constexpr Action cease_action{"cease"};
inline constexpr Action kill_action{"kill", {&death_field}};

}  // namespace tickscope
