// Every way of changing the INI text. They all end in one undo history, and playback keeps its place.
#include "studio/studio.h"

namespace tickscope {

void Studio::finish_edit(std::string_view group) {
    history_.record(scenario().files, group);
    edited_ = true;
    ++revisions_.work;
    rebuild_mod();
}

void Studio::edit(const Edits& edits) {
    if (edits.empty()) return;
    const auto applied = apply_edits(workspace_->scenario, edits);
    applied ? finish_edit() : tell(applied.error());
}

void Studio::change_key(TypeId type, const KeyChange& change) {
    if (change.value.empty() && !change.part) return edit(remove_key(*mod_, type, *change.key));
    const auto edits = set_key(*mod_, type, change);
    edits ? edit(*edits) : tell(edits.error());
}

void Studio::type_text(std::string_view file, std::string_view text, std::string_view group) {
    if (set_editor_text(workspace_->scenario, file, text)) finish_edit(group);
}

void Studio::fix(const Fix& fix) {
    if (findings_are_current()) edit(fix.edits);
}

void Studio::undo() {
    if (history_.can_undo()) change_mod([&](Workspace& workspace) { workspace.scenario.files = history_.undo(); });
}

void Studio::redo() {
    if (history_.can_redo()) change_mod([&](Workspace& workspace) { workspace.scenario.files = history_.redo(); });
}

}  // namespace tickscope
