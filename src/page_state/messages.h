// The few notes, warnings and errors that lie over the stage until they are dismissed.
#pragma once

#include "base/diagnostic.h"

namespace tickscope {

class Messages {
public:
    const Diagnostics& all() const { return all_; }

    // One that is showing already is not repeated. When there are too many, the mildest goes.
    void add(Diagnostic message);
    void dismiss_notes();
    void dismiss_all() { all_.clear(); }

private:
    Diagnostics all_;
};

}  // namespace tickscope
