#include "project/folder_search.h"

#include "base/loading_rules.h"
#include "play/kinds.h"
#include "play/snippets.h"

namespace tickscope {
namespace {

std::string_view folder_of(std::string_view path) {
    return path.substr(0, std::max<std::size_t>(path.size() - file_name_of(path).size(), 1) - 1);
}

// Where the game would have to be, to find the file.
std::string_view game_folder_for(std::string_view path) {
    const std::string_view folder = folder_of(path);
    const bool is_searched = std::ranges::contains(default_profile().search_folders, upper(file_name_of(folder)));
    return is_searched ? folder_of(folder) : folder;
}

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

void sort_as_the_game_searches(std::vector<const Incoming*>& files) {
    std::ranges::sort(files, {}, [](const Incoming* file) {
        return std::pair(folder_rank(file->path, default_profile()), std::string_view(file->path));
    });
    auto landmark = std::ranges::find_if(
        files, [](const Incoming* file) { return same_ignoring_case(file_name_of(file->path), "rules.ini"); });
    if (landmark == files.end()) landmark = std::ranges::find_if(files, has_game_name, &Incoming::path);
    if (landmark == files.end()) return;
    const std::string_view game_folder = game_folder_for((*landmark)->path);
    std::ranges::stable_partition(files,
                                  [&](const Incoming* file) { return game_folder_for(file->path) == game_folder; });
}

std::optional<Diagnostic> copies_passed_over(std::string_view read, std::span<const Incoming* const> files) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> others;
    for (const Incoming* file : files) {
        if (file->path != read && same_ignoring_case(file_name_of(file->path), file_name_of(read)))
            others.push_back(file->path);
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

Diagnostics files_out_of_reach(std::span<const std::string_view> read) {
    Diagnostics notes;
    for (const std::string_view path : read) {
        if (game_folder_for(path) == game_folder_for(read.front())) continue;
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
