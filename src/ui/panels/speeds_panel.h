// "Is it the same at every speed?": all seven side by side, over a table and plots of delay and duration.
#pragma once

#include "analysis/all_speeds.h"
#include "ui/panels/side_by_side.h"

namespace tickscope {

class SpeedsPanel {
public:
    // A lesson leaves out the Normalized row until its subject uses the key.
    explicit SpeedsPanel(bool always_both_rows = true) : always_both_rows_(always_both_rows) {}

    void draw_stages(PanelContext& context, const ImRect& box);
    void draw(PanelContext& context);

private:
    struct Results {
        AllSpeeds speeds;
        SideBySide stages;
    };
    Results& results(const PanelContext& context);

    bool has_both_rows(const AllSpeeds& speeds) const {
        if (speeds.motion && !speeds.motion->normalized) return false;
        return always_both_rows_ || speeds.normalized_as_written;
    }

    bool always_both_rows_;
    Memo<Revision, Results> results_;
};

}  // namespace tickscope
