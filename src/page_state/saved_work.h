// The user's work in the form in which the browser keeps it (docs/scenarios.md).
#pragma once

#include "project/workspace.h"

namespace tickscope {

struct SavedWork {
    std::string scenario;                                   // JSON, with its files' texts left empty.
    std::vector<std::pair<std::string, std::string>> inis;  // Names and bytes.
    std::vector<std::pair<std::string, bool>> art;          // Paths, and whether each is switched on.
    bool sample_art = false;
};

// Without `with_bytes` the INI files are only named.
SavedWork saved_work_of(const Workspace& workspace, bool with_bytes = true);

Result<std::unique_ptr<Workspace>> workspace_from(const SavedWork& work, std::vector<Incoming> art);

}  // namespace tickscope
