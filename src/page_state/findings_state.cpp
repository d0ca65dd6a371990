#include "page_state/findings_state.h"

namespace tickscope {

void FindingsState::follow(const LoadedProject& project) {
    current_ = checked_mod_ == project.shared_mod();
    if (!opened_.changed(project.opened_revision())) return;
    all_.clear();
    note_opening();
    revision_.advance();
}

void FindingsState::check(const LoadedProject& project) {
    if (current_) return;
    checked_mod_ = project.shared_mod();
    all_ = check_mod(project.workspace(), checked_mod_);
    current_ = true;
    revision_.advance();
}

}  // namespace tickscope
