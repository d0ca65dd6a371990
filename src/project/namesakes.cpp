#include "project/namesakes.h"

#include "base/format.h"
#include "base/text.h"
#include "model/layers/named_files.h"
#include "model/layers/read_layers.h"

namespace tickscope {
namespace {

bool same_file_name(std::string_view a, std::string_view b) {
    return same_ignoring_case(file_name_of(a), file_name_of(b));
}

std::string base_of(const IniFile& file) { return based_on(file) ? normal_path(based_on(file)->value) : ""; }

// Where an open file seeks one of this name in vain.
std::optional<std::string> path_awaiting(const IniFile& added, const Scenario& open) {
    const auto names_it = [&](const NamedFile& named) { return same_file_name(named.entry->value, added.name()); };
    // Then it is another version of the file that does the seeking.
    if (std::ranges::any_of(files_named_by(added), names_it)) return std::nullopt;
    const SearchFolders folders = search_folders_of(open.files_for(*open.engine), *open.engine);
    PathIndex index(folders, open.is_whole_folder);
    for (const IniLayer& layer : open.files) index.add(layer.file->name());
    const auto first_layer =
        std::ranges::find_if(open.files, [](const IniLayer& each) { return each.role != Role::Unused; });
    for (const IniLayer& layer : first_layer == open.files.end() ? std::span<const IniLayer>{} : open.files) {
        const std::string& from = layer.file->name();
        for (const NamedFile& named : files_named_by(*layer.file)) {
            if (!names_it(named) || index.find(named.how, named.entry->value, from, first_layer->file->name()))
                continue;
            const std::string folder = named.how == Naming::BasedOn
                                           ? std::string(folder_of(from))
                                           : game_folder_for(first_layer->file->name(), folders);
            return text_of("{}{}{}", folder, folder.empty() ? "" : "/", named.entry->value);
        }
    }
    return std::nullopt;
}

}  // namespace

Placement placement_of(const IniFile& added, const Scenario& open) {
    const bool has_folder = !folder_of(added.name()).empty();
    if (const auto awaited = path_awaiting(added, open)) return {{}, *awaited};
    std::vector<const IniLayer*> namesakes;
    for (const IniLayer& layer : open.files) {
        const bool is_its_source = is_generated(added) && is_in_client_sources(layer.file->name());
        if (same_file_name(layer.file->name(), added.name()) && !is_its_source) namesakes.push_back(&layer);
    }
    const auto prefer = [&](auto fits) {
        if (std::ranges::any_of(namesakes, fits)) std::erase_if(namesakes, std::not_fn(fits));
    };
    if (std::ranges::any_of(namesakes, [](const IniLayer* each) { return each->basis >= RoleBasis::Named; })) {
        prefer([&](const IniLayer* each) { return has_folder && each->file->name() == added.name(); });
        prefer([&](const IniLayer* each) { return is_generated(*each->file) == is_generated(added); });
        prefer([&](const IniLayer* each) { return base_of(*each->file) == base_of(added); });
        prefer([](const IniLayer* each) { return each->basis < RoleBasis::Named; });
        namesakes.resize(1);
    }
    Placement placement{{}, added.name()};
    for (const IniLayer* old : namesakes) {
        if (!std::ranges::contains(placement.replaces, old->file)) placement.replaces.push_back(old->file);
        const std::string& path = old->file->name();
        const bool place_matters = old->basis == RoleBasis::Named || is_in_client_sources(path) ||
                                   is_client_option(path) || !files_named_by(added).empty();
        if (!has_folder && place_matters) placement.path = path;
    }
    return placement;
}

}  // namespace tickscope
