// A MIX archive stores no names, only ids made from them (docs/engine/art-files.md, section 4).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope {

using MixId = std::uint32_t;

// Folders and letter case play no part.
MixId mix_id(std::string_view name);

// The id in Tiberian Dawn and Red Alert, which OpenTS never computes.
MixId older_mix_id(std::string_view name);

// A member that the XCC packing tool leaves and the game ignores. Its list of names can be incomplete.
inline constexpr std::string_view mix_database_name = "local mix database.dat";
std::vector<std::string> names_in_mix_database(std::string_view bytes);

}  // namespace tickscope
