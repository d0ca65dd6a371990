// "I dropped an SHP; where is it?": the types that draw a loose file, or why none does.
#pragma once

#include "project/workspace.h"

namespace tickscope {

// The paths of the SHP files that were brought one by one, rather than in a folder.
std::vector<std::string> shapes_named_in(const Intake& intake);

// The types that ask for a file of that name, in this theater or another.
std::vector<TypeId> types_asking_for(const Mod& mod, std::string_view path);

// A note for each file that is used, and a warning for each that is not. Many are summed up in one.
Diagnostics shape_use_notes(const Workspace& workspace, const Mod& mod, std::span<const std::string> paths);

}  // namespace tickscope
