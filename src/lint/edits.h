// The small changes to INI text of which fixes are made. They leave comments, spacing and line ends as they are.
#pragma once

#include "lint/finding.h"
#include "model/mod.h"

namespace tickscope {

// `part` is a view of the file's text.
Replacement replacing(const IniFile& file, std::string_view part, std::string text);

// A new line at the end of the section.
Replacement appending(const IniFile& file, const IniSection& section, std::string_view line);

// Changes the entry in force, or else adds one. Empty if the user has no such section.
std::optional<Replacement> writing_key(const SectionView& section, const Key& key, std::string_view value);

// Adds the ID to the first list of its kind. Empty if there is no such list.
std::optional<Fix> listing_type(const Mod& mod, TypeKind kind, std::string_view id);

}  // namespace tickscope
