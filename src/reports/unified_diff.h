// What a set of edits does to a file, in the form that `patch -p0` applies.
#pragma once

#include "model/layers/edit.h"

namespace tickscope {

// `after` is `before` with the edits made, none of which spans lines. Those for other files are passed over.
// Lines keep their own bytes, except that UTF-16 is shown as UTF-8.
std::string unified_diff(const IniFile& before, const IniFile& after, const Edits& edits);

}  // namespace tickscope
