// What the last check of the whole mod found. It lags a moment behind typing.
#pragma once

#include "analysis/lint/check_mod.h"
#include "page_state/loaded_project.h"

namespace tickscope {

class FindingsState {
public:
    const Findings& all() const { return all_; }
    // Until they are, their fixes and types do not fit the mod.
    bool are_current() const { return current_; }
    Revision revision() const { return revision_; }
    // Files were opened or added, so the findings may be of another mod. Edits do not count.
    Revision opening_revision() const { return opening_revision_; }

    void note_opening() { opening_revision_.advance(); }
    void follow(const LoadedProject& project);
    void check(const LoadedProject& project);

private:
    Findings all_;
    ModPointer checked_mod_;
    bool current_ = false;
    Revision revision_, opening_revision_;
    Watch<> opened_;
};

}  // namespace tickscope
