// The files as they were opened or last saved, which Changes compares with.
#pragma once

#include "page_state/loaded_project.h"

namespace tickscope {

class SavedFiles {
public:
    const Workspace& workspace() const { return saved_; }
    bool is_as_opened() const { return is_as_opened_; }
    Revision revision() const { return revision_; }

    // Until something is edited or replaced, files that are added are part of what was opened.
    void follow(const LoadedProject& project);
    // All but those files, which stay as they were.
    void mark_as_saved(const LoadedProject& project, std::span<const std::string> unsaved);

private:
    void keep(const LoadedProject& project);

    Workspace saved_;
    bool is_as_opened_ = true;
    Revision revision_, displaced_;
    Watch<> opened_, mod_;
};

}  // namespace tickscope
