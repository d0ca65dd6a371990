// A file that is opened takes the place of an open one of its name. This checks that it is fit to.
#pragma once

#include "project/workspace.h"

namespace tickscope {

// Files that wait for the user's word, since each is much shorter than the one that it would replace.
struct ShortFiles {
    Intake intake;
    Diagnostics warnings;
};

// Whether an INI file has nothing, or much less, or stops in the middle of a line that the old one goes on with.
bool may_be_cut_short(const IniFile& file, const IniFile& old);

// Takes out of `intake` whatever would put nothing, or much less, in the place of an open file. What is empty becomes
// one of its problems, and what is short is returned. Fails only with "pending", and `intake` is then of no use.
Result<ShortFiles> hold_back_bad_replacements(Intake& intake, const Workspace& open);

}  // namespace tickscope
