#include "page_state/saved_work.h"

#include "page_state/examples.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

// A scenario's `layers` fix every role, but a role that Tickscope guessed should go on saying so.
void restore_guessed_roles(std::vector<IniLayer>& layers, std::span<const IniFilePointer> files) {
    const std::vector<IniLayer> guessed = assign_roles(files);
    const GivenFiles kept = layers_from(layers);
    const GivenFiles fresh = layers_from(guessed);
    if (kept.rules == fresh.rules && kept.art == fresh.art) layers = guessed;
}

}  // namespace

SavedWork saved_work_of(const Workspace& workspace, bool with_bytes) {
    SavedWork work;
    Scenario outline = workspace.scenario;
    for (IniLayer& layer : outline.files) {
        const std::string name = layer.file->name();
        if (!std::ranges::contains(work.inis, name, [](const auto& ini) { return ini.first; }))
            work.inis.emplace_back(name, with_bytes ? saved_bytes(*layer.file) : "");
        layer.file = std::make_shared<const IniFile>(name, "");
    }
    work.scenario = json_text(scenario_json(outline));
    for (const ListedFile& file : workspace.art.listing()) {
        const bool on = file.role != FileRole::SwitchedOff;
        if (file.path == sample_art_path) {
            work.sample_art = on;
        } else if (!file.nested) {
            work.art.emplace_back(file.path, on);
        }
    }
    return work;
}

Result<std::unique_ptr<Workspace>> workspace_from(const SavedWork& work, std::vector<Incoming> art) {
    constexpr std::string_view name = "the saved workspace";
    Diagnostics warnings;
    auto saved =
        parse_json(name, work.scenario).and_then([&](const Json& json) { return read_scenario(json, name, warnings); });
    if (!saved) return std::unexpected(saved.error());
    std::vector<IniFilePointer> files;
    for (const auto& [file_name, bytes] : work.inis) {
        const auto file = IniFile::read(file_name, bytes);
        if (!file) return std::unexpected(file.error());
        files.push_back(*file);
        for (IniLayer& layer : saved->files) {
            if (layer.file->name() == file_name) layer.file = *file;
        }
    }
    restore_guessed_roles(saved->files, files);

    auto workspace = std::make_unique<Workspace>(std::move(*saved));
    if (work.sample_art) add_sample_art(*workspace);
    workspace->add({.art = std::move(art)});
    for (const auto& [path, on] : work.art) workspace->art.set_enabled(path, on);
    return workspace;
}

}  // namespace tickscope
