// What the subject is compared with: a pinned mod and subject, which stay as they were, or another engine, which
// follows edits. Either plays with the present speed, setup and events, so that only the mods differ.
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
    // Side A as a link carries it, beside the slim scenario of side B.
    Result<ComparedWith> to_share(const Scenario& open, const Scenario& side_b) const;

    // Fails if a scenario has just been opened whose side A cannot be played.
    Result<void> follow(LoadedProject& project, const Player& player);
    void pin(const LoadedProject& project, const Player& player);
    void compare_engines(const LoadedProject& project, const Player& player, const Profile* engine);
    void stop() { set_side_a(std::nullopt); }
    // Null unless side A is another engine. It may then lack the subject, and be empty.
    const Profile* other_engine() const { return other_engine_; }

private:
    struct Pinned {
        Scenario scenario;
        ModPointer mod;
        TypeId subject;
    };

    Result<void> open(LoadedProject& project, const Player& player);
    void play_pinned(Pinned pinned, const Script& script);
    void set_side_a(std::optional<ComparedSide> side);

    std::optional<ComparedSide> side_a_;
    std::optional<Pinned> pinned_;
    const Profile* other_engine_ = nullptr;
    Revision revision_;
    Watch<> opened_, selection_;
};

}  // namespace tickscope
