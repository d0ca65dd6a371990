// What the last check of the whole mod found. It lags a moment behind typing.
#pragma once

#include "analysis/lint/baseline.h"
#include "analysis/lint/check_mod.h"
#include "page_state/loaded_project.h"

namespace tickscope {

class FindingsState {
public:
    // What "only what my mod changed" compares with. Files that are opened with edits in them have no original.
    enum class Original { None, AsOpened, Marked };

    // Without the original's, if only changes are shown.
    const Findings& all() const { return only_changes_ ? changed_ : all_; }
    bool shows_only_changes() const { return only_changes_; }
    Original original() const { return original_is_; }
    std::size_t count_left_out() const { return all_.size() - all().size(); }
    const std::vector<std::string>& not_checked() const { return not_checked_; }
    // Until they are, their fixes and types do not fit the mod.
    bool are_current() const { return current_; }
    Revision revision() const { return revision_; }
    // Files were opened or added, so the findings may be of another mod. Edits do not count.
    Revision opening_revision() const { return opening_revision_; }

    void note_opening() { opening_revision_.advance(); }
    void follow(const LoadedProject& project);
    void check(const LoadedProject& project);
    // A small part of that.
    void check_further(const LoadedProject& project);
    // Checks again if the last check had to go without art that has now arrived.
    void resume(const LoadedProject& project);
    void show_only_changes(bool only);
    void mark_as_original(const LoadedProject& project);

private:
    void finish_check(const LoadedProject& project);
    void find_changes();

    Findings all_, changed_;
    std::vector<std::string> not_checked_;
    std::optional<OriginalFindings> original_;
    Original original_is_ = Original::None;
    bool only_changes_ = false;
    bool awaits_art_ = false;
    ModPointer checked_mod_;
    Steps steps_;  // What is left of a check.
    bool current_ = false;
    Revision revision_, opening_revision_;
    Watch<> opened_, mod_;
};

}  // namespace tickscope
