#include "project/editing.h"

#include <map>

#include "base/scan.h"
#include "model/layers/game_folders.h"

namespace tickscope {
namespace {

void replace_file(std::vector<IniLayer>& files, const IniFilePointer& file) {
    for (IniLayer& layer : files) {
        if (layer.file->name() == file->name()) layer.file = file;
    }
}

std::optional<Diagnostic> first_unsaved_character(const IniFile& file, std::string_view typed) {
    const std::string wanted = without_byte(typed, '\r');
    const std::string held = editor_text(file);
    std::size_t at = shared_ends(wanted, held).head;
    if (at == wanted.size() || static_cast<unsigned char>(wanted[at]) < 0x80) return std::nullopt;
    while (at > 0 && (wanted[at] & 0xC0) == 0x80) --at;
    const std::string_view before = std::string_view(wanted).substr(0, at);
    const Place place{file.name(), static_cast<int>(count_of_byte(before, '\n')) + 1};
    const std::string_view character = first_characters(std::string_view(wanted).substr(at), 1);
    if (!std::string_view(held).substr(at).starts_with('?')) {
        return Diagnostic{Severity::Warning, place,
                          "the bytes left on this line are valid UTF-8, so the game reads them as other characters"};
    }
    return Diagnostic{
        Severity::Warning, place,
        text_of("\"{}\" cannot be saved on this line: the game reads it as Windows-1252, which has no such character. "
                "Put it on a line of its own, or first remove the line's other characters that are not ASCII.",
                character)};
}

// `edits` are all for one file.
Result<void> apply_to_file(std::vector<IniLayer>& files, std::span<const Edit* const> edits, const Profile& engine) {
    std::string name = edits.front()->file;
    if (const auto role = edits.front()->creates) {
        while (file_called(files, name)) name.insert(0, "more ");
        files.push_back({std::make_shared<const IniFile>(name, "\n"), *role, RoleBasis::Chosen});
    }
    const IniFilePointer file = file_called(files, name);
    if (!file) return refuse(name, "there is no such file to edit");
    if (is_generated(*file)) {
        return refuse(
            name,
            text_of("not changed, because the CnCNet client writes this file anew each time it starts. Open the mod's "
                    "whole folder, or INI/Base/{}, to edit its source.",
                    file_name_of(name)));
    }
    const std::string_view old = file->text();
    std::string text;
    std::size_t done = 0;
    for (const Edit* edit : edits) {
        if (edit->offset < done || !edit->fits(old)) return refuse(name, "the edit does not fit the file's text");
        text.append(old.substr(done, edit->offset - done)).append(edit->text);
        done = edit->offset + edit->length;
    }
    text.append(old.substr(done));
    // The original game loses a last line that has no end.
    if (engine.ini.loses_last_line && done == old.size() && edits.back()->text.contains('\n')) text += '\n';
    const IniFilePointer changed = with_editor_text(*file, text);
    if (const auto lost = first_unsaved_character(*changed, text))
        return std::unexpected(Diagnostic{Severity::Error, lost->place, lost->message});
    replace_file(files, changed);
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
    for (const auto& [name, list] : by_file) TICKSCOPE_TRY(apply_to_file(files, list, *scenario.engine));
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

std::optional<Diagnostic> unsaved_character(const Scenario& scenario, std::string_view file, std::string_view typed) {
    const IniFilePointer held = file_called(scenario.files, file);
    return held ? first_unsaved_character(*held, typed) : std::nullopt;
}

}  // namespace tickscope
