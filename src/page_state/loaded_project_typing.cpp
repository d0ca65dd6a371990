// How what is typed in the editor reaches the project.
#include "base/scan.h"
#include "page_state/loaded_project.h"
#include "project/editing.h"

namespace tickscope {
namespace {

// Below this, loading all of it takes a fraction of a screen refresh.
constexpr std::size_t least_bytes_of_a_large_mod = 100'000;

bool is_large_mod(const Mod& mod) {
    std::size_t bytes = 0;
    for (const IniFile* file : mod.layers.files()) bytes += file->text().size();
    return bytes >= least_bytes_of_a_large_mod;
}

}  // namespace

bool LoadedProject::continues_typing(const TypeLines& typed) const {
    return typing_.file && typing_.file->name() == typed.file &&
           (!typing_.is_ahead || typing_.undo_group == typed.undo_group);
}

void LoadedProject::type_lines(const TypeLines& typed) {
    const IniFilePointer file = file_called(scenario().files, typed.file);
    if (!file) return;
    if (file != typing_.file) typing_ = {file, editor_text(*file)};
    if (!typing_.sections && !is_behind_typing() && subject() && is_large_mod(mod()))
        typing_.sections = SubjectSections::of(*workspace_, mod(), *subject());
    if (typing_.sections &&
        !typing_.sections->replace_lines(whole_mod(), typed.file, typed.first_line, typed.last_line, typed.text))
        typing_.sections.reset();
    replace_lines(typing_.text, typed.first_line, typed.last_line, typed.text);
    typing_.undo_group = typed.undo_group;
    typing_.is_ahead = typing_.is_unshown = true;
}

std::optional<Diagnostic> LoadedProject::follow_typing() {
    if (!std::exchange(typing_.is_unshown, false)) {
        if (typing_.is_ahead) return take_typed_text();
        reloading_.run_next();
    } else if (!is_large_mod(whole_mod())) {
        return finish_typing();
    } else if (typing_.sections) {
        typed_mod_ = typing_.sections->load(*workspace_, mod().engine);
        mod_revision_.advance();
    }
    return std::nullopt;
}

std::optional<Diagnostic> LoadedProject::finish_typing() {
    typing_.sections.reset();
    auto lost = typing_.is_ahead ? take_typed_text() : std::nullopt;
    reloading_.run_all();
    return lost;
}

std::optional<Diagnostic> LoadedProject::take_typed_text() {
    typing_.is_ahead = typing_.is_unshown = false;
    const std::string name = typing_.file->name();
    if (set_editor_text(workspace_->scenario, name, typing_.text)) {
        edited_ = true;
        history_.record(scenario().files, typing_.undo_group);
        work_revision_.advance();
        plan_reload();
    } else if (reloading_.done() && std::exchange(typed_mod_, nullptr)) {
        mod_revision_.advance();
    }
    typing_.file = file_called(scenario().files, name);
    if (editor_text(*typing_.file) == typing_.text) return std::nullopt;
    return unsaved_character(scenario(), name, std::exchange(typing_, {}).text);
}

}  // namespace tickscope
