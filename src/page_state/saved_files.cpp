#include "page_state/saved_files.h"
#include "project/editing.h"

#include <algorithm>

namespace tickscope {

void SavedFiles::follow(const LoadedProject& project) {
    const bool is_new_mod = mod_.changed(project.whole_mod_revision());
    if (opened_.changed(project.opened_revision())) {
        is_as_opened_ = true;
        return keep(project);
    }
    if (!is_new_mod || project.edited() || displaced_ != project.displaced_revision()) return;
    const auto is_still_open = [&](const IniLayer& layer) {
        return std::ranges::contains(project.scenario().files, layer.file, &IniLayer::file);
    };
    if (std::ranges::all_of(saved_.scenario.files, is_still_open)) keep(project);
}

void SavedFiles::mark_as_saved(const LoadedProject& project, std::span<const std::string> unsaved) {
    is_as_opened_ = false;
    const std::vector<IniLayer> before = std::move(saved_.scenario.files);
    keep(project);
    for (IniLayer& layer : saved_.scenario.files) {
        const IniFilePointer earlier = file_called(before, layer.file->name());
        if (earlier && std::ranges::contains(unsaved, earlier->name())) layer.file = earlier;
    }
}

// The copy shares the files' bytes.
void SavedFiles::keep(const LoadedProject& project) {
    saved_ = project.workspace();
    displaced_ = project.displaced_revision();
    revision_.advance();
}

}  // namespace tickscope
