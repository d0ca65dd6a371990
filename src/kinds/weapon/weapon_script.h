// What a scenario can set for a weapon, and for whatever fires one (docs/engine/weapons.md, section 7).
#pragma once

#include "base/compass.h"
#include "base/random.h"
#include "sim/script.h"

namespace tickscope {

enum class FirerKind { Vehicle, Structure };
inline constexpr Names<FirerKind, 2> firer_kind_names{"vehicle", "structure"};

// A random draw: equally likely from the field's least to its most, unless the scenario pins it.
using DrawField = OpenField<std::vector<int>>;

inline constexpr DrawField rof_extras_field{"rof_extras", 0, 2};
inline constexpr DrawField burst_gaps_field{"burst_gaps", 3, 5};
inline constexpr OpenField<double> rof_bias_field{"rof_bias"};
inline constexpr DefaultedField rof_ability_field{OpenField<bool>("rof_ability"), false};
inline constexpr OpenField<int> effect_turns_field{"effect_turns", 0};

inline ScriptFields reload_fields() {
    return {&rof_extras_field, &burst_gaps_field, &rof_bias_field, &rof_ability_field, &effect_turns_field};
}

inline constexpr OpenField<double> firepower_bias_field{"firepower_bias"};
inline constexpr DefaultedField firepower_ability_field{OpenField<bool>("firepower_ability"), false};
inline constexpr DefaultedField firer_field{OpenField<FirerKind>("firer", firer_kind_names), FirerKind::Vehicle};
inline constexpr OpenField<int> distance_field{"distance", 1};
inline constexpr DefaultedField height_field{OpenField<int>("height", 1), 100};
inline constexpr DefaultedField shot_direction_field{OpenField<int>("direction", 0, direction_count - 1), 64};
inline constexpr DefaultedField barrel_field{OpenField<bool>("barrel"), false};
inline constexpr OpenField<int> flight_turns_field{"flight_turns", 1};
inline constexpr DefaultedField water_field{OpenField<bool>("water"), false};
inline constexpr DrawField explosion_picks_field{"explosion_picks", 0};

// The draw after `made` earlier ones: the pinned one, or else a random one with a seed, or else the usual one.
inline int drawn_value(const Script& script, const DrawField& field, std::uint64_t made, int usual, Random& random) {
    if (const auto pins = script.setup[field]; pins && !pins->empty())
        return (*pins)[static_cast<std::size_t>(made % pins->size())];
    return script.seed ? random.between(field.least, field.most) : usual;
}

// For a kind whose trace follows only its subject.
inline void leave_out_offspring(Setup& setup) { setup.set(offspring_field, setup[offspring_field].value_or(false)); }

}  // namespace tickscope
