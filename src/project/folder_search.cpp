#include "project/folder_search.h"

#include <ranges>
#include "base/loading_rules.h"
#include "play/kinds.h"
#include "play/snippets.h"

namespace tickscope {
namespace {

// The CnCNet client keeps its windows in Resources, and its themes one folder below.
bool is_in_launcher_folder(std::string_view path) {
    const std::string_view folder = folder_of(path);
    return same_ignoring_case(file_name_of(folder), "Resources") ||
           same_ignoring_case(file_name_of(folder_of(folder)), "Resources");
}

bool is_key_of_any_kind(const IniEntry& entry) {
    return std::ranges::any_of(all_kinds(),
                               [&](const Kind* kind) { return kind->keys.meant_by(entry.key) != nullptr; });
}

}  // namespace

void sort_as_the_game_searches(std::vector<const Incoming*>& files, const SearchFolders& folders) {
    std::map<std::tuple<int, bool, std::string_view>, const Incoming*> sorted;
    for (const Incoming* file : files)
        sorted[{folder_rank(file->path, folders), !is_in_client_sources(file->path), file->path}] = file;
    files.assign_range(sorted | std::views::values);
    auto landmark = std::ranges::find_if(
        files, [](const Incoming* file) { return same_ignoring_case(file_name_of(file->path), "rules.ini"); });
    if (landmark == files.end()) landmark = std::ranges::find_if(files, has_game_name, &Incoming::path);
    if (landmark == files.end()) return;
    const std::string game_folder = game_folder_for((*landmark)->path, folders);
    std::ranges::stable_partition(
        files, [&](const Incoming* file) { return game_folder_for(file->path, folders) == game_folder; });
}

void drop_other_programs_files(std::vector<const Incoming*>& files) {
    // A folder that holds them all is the mod's own, whatever its name.
    std::string_view shared = files.empty() ? "" : folder_of(files.front()->path);
    for (const Incoming* file : files) {
        while (!file->path.starts_with(shared)) shared = folder_of(shared);
    }
    std::erase_if(files, [&](const Incoming* file) {
        const std::string path = "/" + normal_path(file->path.substr(shared.size()));
        return path.contains("/resources/") || path.contains("/client/") || path.contains("/map editor/");
    });
}

std::optional<Diagnostic> copies_passed_over(std::string_view read, std::span<const Incoming* const> files) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> others;
    for (const Incoming* file : files) {
        if (file->path == read || !same_ignoring_case(file_name_of(file->path), file_name_of(read))) continue;
        // The file that the client makes of a source is no other copy.
        if (!is_in_client_sources(read) || path_in_game(file->path) != path_in_game(read)) others.push_back(file->path);
    }
    if (others.empty()) return std::nullopt;
    const std::size_t named = std::min(others.size(), most_named);
    return Diagnostic{Severity::Note,
                      {std::string(read)},
                      text_of("the game loads one file of this name, so this one is read. Passed over: {}{}",
                              joined(std::span(others).first(named), ", "),
                              named == others.size() ? "" : text_of(" and {} more", others.size() - named)),
                      ini_loading_rules.file_role.id};
}

Diagnostics files_out_of_reach(std::span<const std::string_view> read, const SearchFolders& folders) {
    Diagnostics notes;
    for (const std::string_view path : read) {
        if (game_folder_for(path, folders) == game_folder_for(read.front(), folders)) continue;
        notes.push_back({Severity::Note,
                         {std::string(path)},
                         text_of("read here, but a game that finds {} does not look in this folder", read.front()),
                         ini_loading_rules.file_role.id});
    }
    return notes;
}

bool is_evidently_rules_or_art(const IniFile& file) {
    if (has_type_lists(file)) return true;
    if (is_in_launcher_folder(file.name())) return false;
    constexpr std::ptrdiff_t one_known_key_in = 10;
    return std::ranges::count_if(file.entries(), is_key_of_any_kind) * one_known_key_in >= std::ssize(file.entries());
}

}  // namespace tickscope
