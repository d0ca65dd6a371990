// Values that a key's reader takes only in part, or not at all.
#pragma once

#include <optional>

#include "analysis/slips/slip_rules.h"
#include "analysis/slips/slips.h"

namespace tickscope {

// A warning at `part`, which is a view of the given line of the file.
Slip slip_at(const IniFile& file, std::string_view part, int line, const Rule& rule, std::string message,
             const Key* key = nullptr);

std::optional<Slip> check_value(const IniFile& file, const IniEntry& entry, const Key& key,
                                const Profile& engine = default_profile());

// For a line of a type list.
std::optional<Slip> check_list_entry(const IniFile& file, const IniEntry& entry);

// For an entry whose key is close to `key`, and not it.
Slip misnamed_key(const IniFile& file, const IniEntry& entry, const Key& key);

}  // namespace tickscope
