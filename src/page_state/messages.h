// The few notes, warnings and errors about the last thing that the user did.
#pragma once

#include <optional>

#include "project/intake.h"

namespace tickscope {

class Messages {
public:
    // The worst come first.
    const Diagnostics& all() const { return all_; }
    // Files that a warning asks about. They go with the messages, which leaves the open files as they are.
    const std::optional<Intake>& held_files() const { return held_files_; }

    // One that is showing already is not repeated. When there are too many, the mildest goes.
    void add(Diagnostic message);
    void hold_files(Intake files) { held_files_ = std::move(files); }
    void dismiss_notes();
    void dismiss_all() { *this = {}; }

private:
    Diagnostics all_;
    std::optional<Intake> held_files_;
};

}  // namespace tickscope
