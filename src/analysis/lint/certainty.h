// The one place that holds every rule to what is known: no error or warning rests on a guess, or on a file that was not
// given (docs/checking-a-mod.md). A rule need do nothing, since by default its findings rest on the whole mod.
#pragma once

#include "analysis/slips/slips.h"
#include "lint/art_supply.h"
#include "lint/finding.h"
#include "project/workspace.h"

namespace tickscope {

class Certainty {
public:
    Certainty(const Workspace& workspace, const Mod& mod, ArtSupply art = ArtSupply::None);

    // A finding in doubt becomes a note that says why, and has no fix. A note about a key of an absent file goes.
    void weigh(Findings& findings) const;
    // Likewise for the notes on one subject.
    void weigh(Slips& notes, TypeId subject) const;

    // A sentence for each thing that was not checked, with what would settle it.
    std::vector<std::string> unchecked() const;

private:
    // Each of these gives the reason for doubt, or nothing.
    std::string doubt_about(const Finding& finding) const;
    std::string doubt_about_guess(const Finding& finding) const;
    std::string doubt_about_art(const Finding& finding) const;

    const Mod& mod_;
    ArtSupply art_;
    std::string absent_rules_, absent_art_;  // A file that the game would read, or nothing.
    bool lacks_expansion_art_ = false;
    bool has_lists_ = false;
    bool is_other_game_ = false;
    std::set<std::string> expansion_rules_, roles_guessed_;  // Paths.
};

}  // namespace tickscope
