// Tells rules from art, by a file's name or else by its content, and puts files in the game's order.
#pragma once

#include <optional>
#include <span>

#include "base/names.h"
#include "engine/profile.h"
#include "model/layers/layers.h"

namespace tickscope {

enum class RoleBasis {
    GameName,
    SimilarName,
    Content,
    Chosen,
    Named,      // It is no layer, but a part of the file that names it.
    Generated,  // It is no layer, since the client's source for it is at hand.
};

// The rank of RULES.INI and of ART.INI.
inline constexpr int base_rank = 10;
// The rank of Firestorm's two files.
inline constexpr int expansion_rank = 30;

struct IniLayer {
    IniFilePointer file;
    Role role = Role::Unused;
    RoleBasis basis = RoleBasis::Content;
    int rank = 0;  // Lower loads first.
};

// Whether the game itself would load a file of this name as rules or art.
bool has_game_name(std::string_view path);
// Whether it is OPENTS.INI, or one of Vinifera's own files.
bool has_settings_name(std::string_view path);
// Also true of "art (1).ini" and "my rules.txt".
bool has_telling_name(std::string_view path);

// Whether it is one in which the game or its launcher keeps a player's options.
bool has_options_name(std::string_view path);

// Whether `settings` is an OPENTS.INI that gives one of the game's roles to the file at `path`.
bool renames_to(const IniFile& settings, std::string_view path);
// "RULES.INI" and the other names that the game loads, for seeking them in archives.
std::vector<std::string> game_ini_names();
// The names that an OPENTS.INI among the files gives to the game's roles.
std::vector<std::string> renamed_ini_names(std::span<const IniLayer> files);

// In load order. An OPENTS.INI among the files renames the others' roles, as in the game.
std::vector<IniLayer> assign_roles(std::span<const IniFilePointer> files);
// Without the layers that the engine does not load.
GivenFiles layers_from(std::span<const IniLayer> roles, const Profile& engine = default_profile());
bool is_loaded_by(const IniLayer& layer, std::span<const IniLayer> roles, const Profile& engine);

// "art, going by its content".
std::string describe(const IniLayer& role);

}  // namespace tickscope
