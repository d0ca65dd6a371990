// A small mod, written on one line, and what the checker finds in it.
#pragma once

#include "analysis/lint/check_mod.h"
#include "sim/world.h"

namespace tickscope::testing {

// " / " separates lines, which go to rules.ini until a directive says otherwise:
//   @NAME.ini        the lines that follow go to this file
//   @A=8             the scenario's shapes give A eight frames; "@shapes" gives an empty set
//   @A.SHP           a loose file of eight frames; add " pps-" for two pictures, a shadow and a blank
//   @ANIM.PAL        a palette; add " bright" for values of 64, or " text" for a paint program's
//   @ECACHE00.MIX    an archive that holds such an A.SHP; add " unsorted", " digest" or " empty" to damage it
//   @vinifera        the engine
//   @utf-16, @cr     how the current file is saved; also @bom, and @no-lf for no last line end
//   @blanks=504      that many before the last value
//   @folder          the files are a whole mod's
Workspace workspace_of(std::string_view text);

struct Checked {
    explicit Checked(Workspace opened, const LintOptions& options = {}, MissingArt missing = MissingArt::IsAssumed);
    explicit Checked(std::string_view text, const LintOptions& options = {}) : Checked(workspace_of(text), options) {}

    int count(std::string_view rule) const;
    // The first of that rule, which must be there.
    const Finding& operator[](std::string_view rule) const;

    Checked after_fixing(const Finding& finding) const;
    // Where the finding's scenario ends, having been through JSON as `trace` would take it.
    World play(const Finding& finding) const;
    std::string text() const;

    Workspace workspace;
    ModPointer mod;
    Findings findings;
};

}  // namespace tickscope::testing
