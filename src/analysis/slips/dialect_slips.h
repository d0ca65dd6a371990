// What an engine other than OpenTS, or the CnCNet client, loses from a file (docs/engine/other-engines.md, section 6).
#pragma once

#include "analysis/slips/slips.h"

namespace tickscope {

Diagnostics odd_line_slips(const IniFile& file);
// For a section, or an entry in force, of which the engine may just as well see another copy.
std::optional<Slip> check_section_copies(const IniFile& file, const IniSection& section);
std::optional<Slip> check_key_copies(const IniFile& file, const IniEntry& entry, const Key& key);

}  // namespace tickscope
