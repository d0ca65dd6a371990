#include "page_state/findings_state.h"

namespace tickscope {

void FindingsState::follow(const LoadedProject& project) {
    current_ = checked_mod_ == project.shared_mod() && !project.is_behind_typing();
    if (mod_.changed(project.mod_revision())) steps_ = {};
    if (!opened_.changed(project.opened_revision())) return;
    all_.clear();
    not_checked_.clear();
    current_ = false;
    checked_mod_.reset();
    if (original_is_ == Original::AsOpened) {
        original_.reset();
        original_is_ = Original::None;
    }
    // Otherwise a mod that was just opened would seem to have no findings.
    only_changes_ = only_changes_ && original_is_ == Original::Marked;
    note_opening();
    find_changes();
}

void FindingsState::check(const LoadedProject& project) {
    while (!current_) check_further(project);
}

void FindingsState::check_further(const LoadedProject& project) {
    if (current_) return;
    if (steps_.done()) return plan_checking(steps_, project.workspace(), project.shared_mod(), all_);
    steps_.run_next();
    if (steps_.done()) finish_check(project);
}

void FindingsState::finish_check(const LoadedProject& project) {
    checked_mod_ = project.shared_mod();
    not_checked_ = what_was_not_checked(project.workspace(), *checked_mod_);
    awaits_art_ = project.workspace().art.waiting();
    if (original_is_ != Original::Marked && !project.edited()) {
        original_.emplace(all_);
        original_is_ = Original::AsOpened;
    }
    current_ = true;
    find_changes();
}

void FindingsState::resume(const LoadedProject& project) {
    if (current_ ? !awaits_art_ : steps_.done()) return;
    steps_ = {};
    current_ = false;
    check(project);
}

void FindingsState::show_only_changes(bool only) {
    only_changes_ = only;
    find_changes();
}

void FindingsState::mark_as_original(const LoadedProject& project) {
    check(project);
    original_.emplace(all_);
    original_is_ = Original::Marked;
    find_changes();
}

void FindingsState::find_changes() {
    changed_ = only_changes_ ? all_ : Findings{};
    if (original_) original_->remove_from(changed_);
    revision_.advance();
}

}  // namespace tickscope
