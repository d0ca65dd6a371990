// What the user should know about the files as a whole: how each was taken, and what is wrong with them.
#pragma once

#include "project/workspace.h"

namespace tickscope {

Diagnostics file_notes(const Workspace& workspace, const Mod& mod);

}  // namespace tickscope
