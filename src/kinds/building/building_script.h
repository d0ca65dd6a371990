// What a scenario can set for a structure, and do to it (docs/engine/structures.md, section 10).
#pragma once

#include "kinds/building/building_type.h"
#include "sim/script.h"

namespace tickscope {

enum class Start { Placed, Built };

inline constexpr Names<Start, 2> start_names{"placed", "built"};

enum class Power { Full, Low, Off };

inline constexpr Names<Power, 3> power_names{"full", "low", "off"};

inline constexpr DefaultedField start_field{OpenField<Start>("start", start_names), Start::Placed};
// Hit points: at the start, or from a health event on.
inline constexpr auto strength_field =
    OpenField<int>("strength", 1).given_as([](int points) { return count_of(points, "hit point"); });
// Construction cannot be asked for.
inline constexpr OpenField<Sequence> sequence_field{"sequence", sequence_names, Sequence::Idle};
inline constexpr DefaultedField first_sequence_field{sequence_field, Sequence::Idle};

inline constexpr OpenField<Power> power_field{"power", power_names};
inline constexpr OpenField<int> stored_field{"stored", 0};
inline constexpr OpenField<int> facing_field{"facing", 0, 31};
inline constexpr OpenField<std::string> upgrade_field{"id"};

inline constexpr Action sequence_action{"sequence", {&sequence_field}};
inline constexpr Action health_action{"health", {&strength_field}};
inline constexpr Action sell_action{"sell"};
inline constexpr Action launch_action{"launch"};
inline constexpr Action power_action{"power", {&power_field}};
inline constexpr Action pre_production_action{"pre-production"};
inline constexpr Action production_action{"production"};
inline constexpr Action repair_start_action{"repair-start"};
inline constexpr Action repair_stop_action{"repair-stop"};
inline constexpr Action storage_action{"storage", {&stored_field}};
inline constexpr Action facing_action{"facing", {&facing_field}};
inline constexpr Action charge_action{"charge"};
inline constexpr Action discharge_action{"discharge"};
inline constexpr Action upgrade_action{"upgrade", {&upgrade_field}};
inline constexpr Action open_action{"open"};
// As a jumpjet leaves.
inline constexpr Action open_roof_action{"open-roof"};
inline constexpr Action close_action{"close"};

}  // namespace tickscope
