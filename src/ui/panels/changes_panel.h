// Which types play differently than in the files as they were opened or last saved, and how.
#pragma once

#include <memory>

#include "analysis/diff/mod_diff.h"
#include "ui/panel_context.h"

namespace tickscope {

class ChangesPanel {
public:
    void draw(PanelContext& context);

private:
    void compare(PanelContext& context);

    std::unique_ptr<ModDiff> diff_;  // While it is at work.
    Watch<std::pair<Revision, Revision>> compared_;
    Watch<> opened_;
    std::vector<TypeChange> changes_;  // From the last one that finished.
    std::size_t most_shown_ = 0;
};

}  // namespace tickscope
