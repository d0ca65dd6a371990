// Changes to the text of a scenario's INI files.
#pragma once

#include "app/scenario/scenario.h"

namespace tickscope {

// Replaces a range of bytes of IniFile::text(). Its own text has plain LF line ends.
struct Edit {
    std::string file;
    std::size_t offset = 0, length = 0;
    std::string text;
    std::optional<Role> creates;  // The file is a new, last layer with this role.
};

// The offsets all refer to the texts as they were before any of the edits.
using Edits = std::vector<Edit>;

// Only the files named are parsed again. Edits that do not fit the text are refused, and change nothing.
Result<void> apply_edits(Scenario& scenario, const Edits& edits);

// Takes the whole text of one file from the source pane. False if nothing changed.
bool set_editor_text(Scenario& scenario, std::string_view file, std::string_view text);

// Null if the scenario has no such file.
IniFilePointer file_called(std::span<const IniLayer> files, std::string_view name);

}  // namespace tickscope
