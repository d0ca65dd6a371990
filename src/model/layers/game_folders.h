// Where a file lies, as the game and the CnCNet client see it (docs/engine/other-engines.md, sections 2 to 4).
#pragma once

#include <span>

#include "engine/profile.h"
#include "formats/ini.h"

namespace tickscope {

// In lower case, with forward slashes, and with "." and ".." worked out.
std::string normal_path(std::string_view path);
// Without its last slash. Empty for a bare name.
std::string_view folder_of(std::string_view path);

// Directly in INI/Base, from where the client expands it into INI.
bool is_in_client_sources(std::string_view path);
bool is_below_client_sources(std::string_view path);
// In INI/Game Options or INI/Map Code, from where the client writes it over the map.
bool is_client_option(std::string_view path);
// Whether it opens with the line that the client writes.
bool is_generated(const IniFile& file);
// The normal path at which the game finds it, which for a source of the client's is in INI.
std::string path_in_game(std::string_view path);

// Where loose files are sought after the game's own folder: normal paths, in order.
using SearchFolders = std::vector<std::string>;
// `settings` is VINIFERA.INI, if there is one.
SearchFolders search_folders_of(const Profile& engine, const IniFile* settings = nullptr);
// The normal path at which the game would have to be, to find the file.
std::string game_folder_for(std::string_view path, const SearchFolders& folders);
// Of two loose files with one name, the game finds the one of lower rank.
int folder_rank(std::string_view path, const SearchFolders& folders);

}  // namespace tickscope
