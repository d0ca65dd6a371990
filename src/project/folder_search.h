// Which of a folder's INI files the game would read (docs/engine/art-files.md, "Which copy wins").
#pragma once

#include "model/layers/game_folders.h"
#include "project/intake.h"

namespace tickscope {

// Of files with one name, the game's choice comes first. The game's folder is taken to be the shallowest that holds
// RULES.INI, or else another of the game's own files, in itself or in a folder that the game searches.
// A source in INI/Base stands for the file that the client makes of it.
void sort_as_the_game_searches(std::vector<const Incoming*>& files, const SearchFolders& folders);

// The CnCNet client and the map editor have INI files of their own, some under the game's names.
void drop_other_programs_files(std::vector<const Incoming*>& files);

// A note that names the other copies of `read`, if there are any.
std::optional<Diagnostic> copies_passed_over(std::string_view read, std::span<const Incoming* const> files);

// A note for each of `read` that lies where the game, standing where it finds the first, would not look.
Diagnostics files_out_of_reach(std::span<const std::string_view> read, const SearchFolders& folders);

// For a file that nobody has named, and whose name tells nothing. A launcher's files share a few keys with rules and
// art by chance, so one known key is not enough.
bool is_evidently_rules_or_art(const IniFile& file);

}  // namespace tickscope
