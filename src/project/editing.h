// Changes the text of a scenario's INI files. Lines that are not touched keep their bytes.
#pragma once

#include "model/layers/edit.h"
#include "scenario/scenario.h"

namespace tickscope {

// Only the files named are parsed again. Edits that do not fit the text, or a line's encoding, are refused, and
// change nothing.
Result<void> apply_edits(Scenario& scenario, const Edits& edits);

// Takes the whole text of one file from the source pane. False if nothing changed.
bool set_editor_text(Scenario& scenario, std::string_view file, std::string_view text);

// Where the file, just given the text `typed`, holds something else, and why.
std::optional<Diagnostic> unsaved_character(const Scenario& scenario, std::string_view file, std::string_view typed);

// Null if the scenario has no such file.
IniFilePointer file_called(std::span<const IniLayer> files, std::string_view name);

}  // namespace tickscope
