// What a scenario can set for a soldier, and do to him, beyond what it can for any unit (docs/engine/units.md, section
// 8).
#pragma once

#include "kinds/infantry/doing.h"
#include "kinds/unit/unit_script.h"

namespace tickscope {

inline constexpr DefaultedField computer_field{OpenField<bool>("computer"), false};
inline constexpr DefaultedField airborne_field{OpenField<bool>("airborne"), false};
// Only for looking at: he repeats this action, and does nothing else but turn.
inline constexpr OpenField<Doing> repeat_field{"repeat", doing_names, Doing::Ready};

inline constexpr OpenField<int> which_idle_field{"which", 1, 2};
inline constexpr DefaultedField fear_field{OpenField<int>("fear"), 100};
inline constexpr OpenField<int> web_frames_field{"frames"};
inline constexpr DefaultedField web_stage_field{OpenField<int>("stage", 0), 0};
inline constexpr OpenField<Doing> doing_field{"action", doing_names, Doing::Ready};

inline constexpr Action idle_action{"idle", {&which_idle_field}};
inline constexpr Action scare_action{"scare", {&fear_field}};
inline constexpr Action web_action{"web", {&web_frames_field, &web_stage_field}};
inline constexpr Action play_action{"play", {&doing_field}};

}  // namespace tickscope
