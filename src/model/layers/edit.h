// A change to INI text, as plain data. Fixes and key controls are both made of these, and project/editing.h applies
// them.
#pragma once

#include "model/layers/layers.h"

namespace tickscope {

// Replaces a range of bytes of IniFile::text(). Once applied, its line ends are the file's own.
struct Edit {
    std::string file;
    std::size_t offset = 0, length = 0;
    std::string text;
    std::optional<Role> creates;  // The file is a new, last layer with this role.

    bool fits(std::string_view old) const { return offset <= old.size() && length <= old.size() - offset; }
};

// They never overlap, and the offsets all refer to the texts as they were before any of the edits.
using Edits = std::vector<Edit>;

// For both, `part` is a view of the file's text.
Edit replacing(const IniFile& file, std::string_view part, std::string text);
std::size_t end_of_line(const IniFile& file, std::string_view part);

// A new line at the end of the section.
Edit appending(const IniFile& file, const IniSection& section, std::string_view line);

}  // namespace tickscope
