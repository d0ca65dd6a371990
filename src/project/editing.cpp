#include "project/editing.h"

#include <map>

namespace tickscope {
namespace {

void replace_file(std::vector<IniLayer>& files, const IniFilePointer& file) {
    for (IniLayer& layer : files) {
        if (layer.file->name() == file->name()) layer.file = file;
    }
}

// `edits` are all for one file.
Result<void> apply_to_file(std::vector<IniLayer>& files, std::span<const Edit* const> edits) {
    std::string name = edits.front()->file;
    if (const auto role = edits.front()->creates) {
        while (file_called(files, name)) name.insert(0, "more ");
        files.push_back({std::make_shared<const IniFile>(name, "\n"), *role, RoleBasis::Chosen});
    }
    const IniFilePointer file = file_called(files, name);
    if (!file) return refuse(name, "there is no such file to edit");
    const std::string_view old = file->text();
    std::string text;
    std::size_t done = 0;
    for (const Edit* edit : edits) {
        if (edit->offset < done || !edit->fits(old)) return refuse(name, "the edit does not fit the file's text");
        text.append(old.substr(done, edit->offset - done)).append(edit->text);
        done = edit->offset + edit->length;
    }
    replace_file(files, with_editor_text(*file, text.append(old.substr(done))));
    return {};
}

}  // namespace

IniFilePointer file_called(std::span<const IniLayer> files, std::string_view name) {
    for (const IniLayer& layer : files) {
        if (layer.file->name() == name) return layer.file;
    }
    return nullptr;
}

Result<void> apply_edits(Scenario& scenario, const Edits& edits) {
    std::map<std::string_view, std::vector<const Edit*>> by_file;
    for (const Edit& edit : edits) {
        std::vector<const Edit*>& list = by_file[edit.file];
        list.insert(std::ranges::upper_bound(list, edit.offset, {}, &Edit::offset), &edit);
    }
    std::vector<IniLayer> files = scenario.files;
    for (const auto& [name, list] : by_file) TICKSCOPE_TRY(apply_to_file(files, list));
    scenario.files = std::move(files);
    return {};
}

bool set_editor_text(Scenario& scenario, std::string_view file, std::string_view text) {
    const IniFilePointer old = file_called(scenario.files, file);
    if (!old) return false;
    const IniFilePointer changed = with_editor_text(*old, text);
    if (changed->stored().lines == old->stored().lines) return false;
    replace_file(scenario.files, changed);
    return true;
}

}  // namespace tickscope
