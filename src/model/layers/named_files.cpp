#include "model/layers/named_files.h"

#include "base/format.h"
#include "base/text.h"

namespace tickscope {

const IniEntry* based_on(const IniFile& file) {
    const IniEntry* entry = file.find("INISystem", "BasedOn");
    return entry && !entry->value.empty() ? entry : nullptr;
}

std::vector<NamedFile> files_named_by(const IniFile& file) {
    std::vector<NamedFile> named;
    if (const IniEntry* base = based_on(file)) named.push_back({Naming::BasedOn, base});
    for (const Naming how : {Naming::Inherit, Naming::Include}) {
        const IniSection* list = file.section(how == Naming::Inherit ? "$Inherit" : "$Include");
        if (!list) continue;
        for (const IniEntry* entry : file.entries_of(*list)) named.push_back({how, entry});
    }
    return named;
}

void PathIndex::add(std::string_view path) {
    const int number = static_cast<int>(paths_.size());
    const std::string& normal = paths_.emplace_back(normal_path(path));
    by_path_.emplace(normal, number);
    by_name_.emplace(file_name_of(normal), number);
}

std::optional<int> PathIndex::at(std::string_view folder, std::string_view name) const {
    const auto found = by_path_.find(normal_path(text_of("{}/{}", folder, name)));
    return found == by_path_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> PathIndex::find(Naming how, std::string_view name, std::string_view from,
                                   std::string_view layer) const {
    if (how == Naming::BasedOn) return at(folder_of(from), name).or_else([&] { return by_file_name(name, from); });
    const std::string game_folder = game_folder_for(layer, folders_);
    for (std::size_t i = 0; i <= folders_.size(); ++i) {
        const std::string path = normal_path(text_of("{}/{}/{}", game_folder, i == 0 ? "" : folders_[i - 1], name));
        const std::string_view folder = folder_of(path);
        const auto source =
            file_name_of(folder) == "ini" ? at(text_of("{}/base", folder), file_name_of(path)) : std::nullopt;
        if (source) return source;
        if (const auto found = at("", path)) return found;
    }
    return by_file_name(name, from);
}

std::optional<int> PathIndex::by_file_name(std::string_view name, std::string_view from) const {
    const std::string own_path = normal_path(from);
    for (auto [each, end] = by_name_.equal_range(lower(file_name_of(name))); each != end; ++each) {
        const std::string& path = paths_[each->second];
        if (path != own_path && (!is_whole_folder_ || folder_of(path).ends_with(".mix"))) return each->second;
    }
    return std::nullopt;
}

}  // namespace tickscope
