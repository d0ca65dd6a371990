#include "scenario/file_roles.h"

#include <algorithm>

#include <set>
#include <utility>
#include "base/format.h"
#include "model/layers/named_files.h"
#include "play/snippets.h"

namespace tickscope {
namespace {

struct LoadedName {
    std::string_view name;
    std::string_view renamed_by;  // Its key in [Files] of OPENTS.INI.
    Role role;
    int rank;
};

// Ranks leave gaps for files known only by a similar name or by content.

constexpr int patch_rank = 70;
constexpr int map_rank = 80;
constexpr int snippet_rank = 90;
constexpr std::array<LoadedName, 10> game_files{{
    {"rules", "Rules", Role::Rules, base_rank},
    {"rulesmd", "", Role::Rules, 11},
    {"langrule", "LanguageRules", Role::Rules, 20},
    {"firestrm", "RulesExpansion", Role::Rules, expansion_rank},
    {"langfs", "LanguageRulesExpansion", Role::Rules, 40},
    {"mplayer", "MultiplayerRules", Role::Rules, 50},
    {"mplayerfs", "MultiplayerRulesExpansion", Role::Rules, 60},
    {"art", "Art", Role::Art, base_rank},
    {"artmd", "", Role::Art, 11},
    {"artfs", "ArtExpansion", Role::Art, expansion_rank},
}};

const LoadedName* game_file_called(std::string_view stem) {
    const auto found =
        std::ranges::find_if(game_files, [&](const LoadedName& file) { return same_ignoring_case(file.name, stem); });
    return found == game_files.end() ? nullptr : &*found;
}

// By whole words, so that "start.ini" and "particles.ini" are not art. A name with words of both roles tells nothing.
const LoadedName* game_file_suggested_by(std::string_view path) {
    std::string words;
    char before = ' ';
    for (const char c : stem_of(file_name_of(path))) {
        const bool is_letter = upper(c) != lower(c);
        if (is_letter && c == upper(c) && before != upper(before)) words += ' ';
        words += is_letter ? c : ' ';
        before = c;
    }
    const LoadedName* suggested = nullptr;
    for (const std::string_view word : split(words, ' ')) {
        const LoadedName* file = game_file_called(word);
        if (!file) continue;
        if (suggested && suggested->role != file->role) return nullptr;
        suggested = file;
    }
    return suggested;
}

const LoadedName* game_file_at(std::string_view path) {
    const std::string_view name = file_name_of(path);
    return same_ignoring_case(extension_of(name), "ini") ? game_file_called(stem_of(name)) : nullptr;
}

bool is_settings_file(std::string_view path) { return same_ignoring_case(file_name_of(path), "opents.ini"); }

const LoadedName* renamed_game_file(std::string_view path, const IniFile* settings) {
    for (const LoadedName& game_file : game_files) {
        const IniEntry* entry = settings ? settings->find("Files", game_file.renamed_by) : nullptr;
        if (entry && same_ignoring_case(file_name_of(entry->value), file_name_of(path))) return &game_file;
    }
    return nullptr;
}

// A whole rules file has a few sections that look like art, such as the missions with their Rate, and the reverse.
bool mixes_rules_and_art(const RoleEvidence& evidence) {
    constexpr int most_sections_in_an_example = 50;
    const auto [fewer, more] = std::minmax(evidence.rules_sections, evidence.art_sections);
    return fewer > 0 && (more <= most_sections_in_an_example || 4 * fewer >= more);
}

IniLayer role_by_content(const IniFilePointer& file, bool stands_alone) {
    const RoleEvidence evidence = weigh_content(*file);
    Role role = evidence.rules_sections >= evidence.art_sections ? Role::Rules : Role::Art;
    if (has_type_lists(*file)) role = Role::Rules;
    if (evidence.rules_sections + evidence.art_sections == 0) role = Role::Unused;
    if (mixes_rules_and_art(evidence) && (stands_alone || is_pasted(*file))) role = Role::Both;
    return {file, role, RoleBasis::Content, is_pasted(*file) ? snippet_rank : patch_rank};
}

IniLayer role_of(const IniFilePointer& file, const IniFile* settings, bool stands_alone) {
    if (has_settings_name(file->name())) return {file, Role::Unused, RoleBasis::GameName};
    if (is_below_client_sources(file->name())) return {file, Role::Unused, RoleBasis::Named};
    if (is_client_option(file->name())) return {file, Role::Rules, RoleBasis::GameName, map_rank + 2};
    for (const LoadedName* known : {renamed_game_file(file->name(), settings), game_file_at(file->name())}) {
        if (known) return {file, known->role, RoleBasis::GameName, known->rank};
    }
    if (is_map(*file)) return {file, Role::Rules, RoleBasis::Content, map_rank};
    if (has_options_name(file->name())) return {file, Role::Unused, RoleBasis::GameName};
    if (const LoadedName* similar = game_file_suggested_by(file->name())) {
        return {file, similar->role, RoleBasis::SimilarName, similar->rank + 2};
    }
    return role_by_content(file, stands_alone);
}

// The game does not load RULES.INI when OPENTS.INI has given its role to another file.
void retire_replaced(std::vector<IniLayer>& roles, const IniFile& settings) {
    for (IniLayer& layer : roles) {
        const LoadedName* usual = game_file_at(layer.file->name());
        if (!usual || renamed_game_file(layer.file->name(), &settings)) continue;
        const auto has_its_role = [&](const IniLayer& other) {
            return renamed_game_file(other.file->name(), &settings) == usual;
        };
        if (std::ranges::any_of(roles, has_its_role)) layer.role = Role::Unused;
    }
}

// A file under one of the game's own names is loaded by that name too, unless it lies apart from the one that names it.
bool is_layer_all_the_same(std::string_view path, std::string_view named_by) {
    if (!game_file_at(path)) return false;
    return is_in_client_sources(path) ||
           (same_ignoring_case(folder_of(path), folder_of(named_by)) && !is_below_client_sources(path));
}

void mark_named_files(std::vector<IniLayer>& roles) {
    PathIndex index(search_folders_of(default_profile()), false);
    for (const IniLayer& each : roles) index.add(each.file->name());
    std::vector<bool> visited(roles.size());
    const auto follow = [&](int first) {
        const std::string& layer = roles[first].file->name();
        for (std::vector<int> waiting{first}; !waiting.empty();) {
            const IniFile& file = *roles[waiting.back()].file;
            const bool is_new = !visited[waiting.back()];
            visited[waiting.back()] = true;
            waiting.pop_back();
            for (const auto [how, entry] : is_new ? files_named_by(file) : std::vector<NamedFile>{}) {
                const auto named = index.find(how, entry->value, file.name(), layer);
                if (!named || *named == first || is_layer_all_the_same(roles[*named].file->name(), file.name()))
                    continue;
                roles[*named] = {roles[*named].file, Role::Unused, RoleBasis::Named};
                waiting.push_back(*named);
            }
        }
    };
    // Of files that name one another in a ring, the one that is met first stays a layer.
    for (const bool by_name : {true, false}) {
        for (int i = 0; std::cmp_less(i, roles.size()); ++i) {
            if (roles[i].basis != RoleBasis::Named && (roles[i].basis == RoleBasis::GameName) == by_name) follow(i);
        }
    }
}

void mark_generated_files(std::vector<IniLayer>& roles) {
    std::set<std::string> paths;
    std::set<std::string> names;
    for (const IniLayer& each : roles) {
        if (!is_in_client_sources(each.file->name())) continue;
        paths.insert(path_in_game(each.file->name()));
        names.insert(lower(file_name_of(each.file->name())));
    }
    for (IniLayer& each : roles) {
        const std::string& path = each.file->name();
        if (is_in_client_sources(path)) continue;
        if (paths.contains(normal_path(path)) ||
            (is_generated(*each.file) && names.contains(lower(file_name_of(path)))))
            each = {each.file, Role::Unused, RoleBasis::Generated};
    }
}

const IniFile* settings_among(std::span<const IniLayer> roles) {
    const auto found =
        std::ranges::find_if(roles, [](const IniLayer& each) { return is_settings_file(each.file->name()); });
    return found == roles.end() ? nullptr : found->file.get();
}

// With no file named as the base rules or art, the largest nameless one is the base and loads first.
void promote_base(std::vector<IniLayer>& roles, Role role) {
    IniLayer* largest = nullptr;
    for (IniLayer& file : roles) {
        if (file.role != role) continue;
        if (file.rank < 20) return;
        const bool larger = !largest || file.file->entries().size() > largest->file->entries().size();
        if (file.rank == patch_rank && larger) largest = &file;
    }
    if (largest) largest->rank = 15;
}

}  // namespace

bool has_game_name(std::string_view path) { return game_file_at(path) != nullptr || has_settings_name(path); }

bool has_settings_name(std::string_view path) {
    const std::string name = lower(file_name_of(path));
    return is_settings_file(path) || name == "vinifera.ini" || name == "theaters.ini";
}

bool has_telling_name(std::string_view path) { return game_file_suggested_by(path) != nullptr; }

bool has_options_name(std::string_view path) {
    constexpr std::string_view names[]{"sun.ini", "keyboard.ini", "ddraw.ini",
                                       "ra2.ini", "ra2md.ini",    "keyboardmd.ini"};
    return std::ranges::contains(names, lower(file_name_of(path)));
}

bool renames_to(const IniFile& settings, std::string_view path) {
    return is_settings_file(settings.name()) && renamed_game_file(path, &settings) != nullptr;
}

std::vector<std::string> game_ini_names() {
    std::vector<std::string> names;
    for (const LoadedName& file : game_files) {
        if (!file.renamed_by.empty()) names.push_back(upper(file.name) + ".INI");
    }
    return names;
}

std::vector<std::string> renamed_ini_names(std::span<const IniLayer> files) {
    std::vector<std::string> names;
    for (const IniLayer& layer : files) {
        if (!is_settings_file(layer.file->name())) continue;
        for (const LoadedName& game_file : game_files) {
            if (const IniEntry* entry = layer.file->find("Files", game_file.renamed_by))
                names.emplace_back(file_name_of(entry->value));
        }
    }
    return names;
}

std::vector<IniLayer> assign_roles(std::span<const IniFilePointer> files) {
    const auto settings =
        std::ranges::find_if(files, [](const IniFilePointer& file) { return is_settings_file(file->name()); });
    std::vector<IniLayer> roles;
    for (const IniFilePointer& file : files) {
        roles.push_back(role_of(file, settings == files.end() ? nullptr : settings->get(), files.size() == 1));
    }
    if (settings != files.end()) retire_replaced(roles, **settings);
    mark_generated_files(roles);
    mark_named_files(roles);
    promote_base(roles, Role::Rules);
    promote_base(roles, Role::Art);
    // A campaign map's companion, an INI file of the map's own name, follows it.
    for (IniLayer& companion : roles) {
        const bool beside_map = std::ranges::any_of(roles, [&](const IniLayer& map) {
            return map.rank == map_rank &&
                   same_ignoring_case(stem_of(map.file->name()), stem_of(companion.file->name()));
        });
        if (beside_map && companion.rank != map_rank && companion.role == Role::Rules) companion.rank = map_rank + 1;
    }
    std::ranges::stable_sort(roles, {}, &IniLayer::rank);
    std::ranges::stable_partition(roles, [](const IniLayer& each) { return each.basis < RoleBasis::Named; });
    return roles;
}

bool is_loaded_by(const IniLayer& layer, std::span<const IniLayer> roles, const Profile& engine) {
    const std::string& path = layer.file->name();
    const LoadedName* usual = game_file_at(path);
    if (!engine.reads_multiplayer_rules && usual && usual->name.starts_with("mplayer")) return false;
    if (engine.reads_settings_file || layer.basis != RoleBasis::GameName) return layer.role != Role::Unused;
    // Without OPENTS.INI, only the usual names count.
    return usual || (layer.role != Role::Unused && !renamed_game_file(path, settings_among(roles)));
}

GivenFiles layers_from(std::span<const IniLayer> roles, const Profile& engine) {
    GivenFiles files;
    for (const IniLayer& layer : roles) {
        Role role = Role::Unused;
        if (is_loaded_by(layer, roles, engine))
            role = layer.role == Role::Unused ? game_file_at(layer.file->name())->role : layer.role;
        if (role == Role::Rules || role == Role::Both) files.rules.push_back(layer.file);
        if (role == Role::Art || role == Role::Both) files.art.push_back(layer.file);
        if (role == Role::Unused) files.others.push_back(layer.file);
    }
    return files;
}

std::string describe(const IniLayer& role) {
    if (role.basis == RoleBasis::GameName && has_settings_name(role.file->name())) return "an engine's settings";
    if (role.role == Role::Unused && role.basis == RoleBasis::GameName) {
        if (has_options_name(role.file->name())) return "not used: it holds a player's options, and no rules or art";
        return "not used: OPENTS.INI gives its role to another file";
    }
    const std::string_view what = role.role == Role::Rules && is_map(*role.file) ? "a map" : role_names[role.role];
    switch (role.basis) {
    case RoleBasis::GameName:
    case RoleBasis::SimilarName: return text_of("{}, going by its name", what);
    case RoleBasis::Chosen: return text_of("{}, as chosen", what);
    case RoleBasis::Named: return "no layer of its own: it counts as part of any file that names it";
    case RoleBasis::Generated: return "not used: the CnCNet client writes it anew from its source in INI/Base";
    case RoleBasis::Content: break;
    }
    if (role.role == Role::Unused) return "not used: it has no section that looks like rules or art";
    return text_of("{}, going by its content", what);
}

}  // namespace tickscope
