// What the subject is compared with: a pinned state, which stays as it was, or the other engine, which follows edits.
#pragma once

#include "page_state/player.h"

namespace tickscope {

// Side A of a comparison. Side B is the selection.
struct ComparedSide {
    Simulation simulation;
    bool is_other_engine = false;
};

class ComparisonState {
public:
    // Null if nothing is being compared.
    const ComparedSide* side_a() const { return side_a_ ? &*side_a_ : nullptr; }
    Revision revision() const { return revision_; }

    void follow(LoadedProject& project, const Player& player);
    void pin(const Player& player);
    void compare_engines(LoadedProject& project, const Player& player);
    void stop() { set_side_a(std::nullopt); }

private:
    void set_side_a(std::optional<ComparedSide> side);

    std::optional<ComparedSide> side_a_;
    ModPointer other_engines_mod_;  // Loaded when first compared.
    Revision revision_;
    Watch<> opened_, mod_, selection_;
};

}  // namespace tickscope
