// "Is it the same at every speed?": all seven side by side, over a table and plots of delay and duration.
#pragma once

#include "ui/panels/side_by_side.h"
#include "workbench/all_speeds.h"

namespace tickscope {

class SpeedsPanel {
public:
    // A lesson leaves out the Normalized row until its subject uses the key.
    explicit SpeedsPanel(bool always_both_rows = true) : always_both_rows_(always_both_rows) {}

    void draw_stages(Desk& desk, const ImRect& box);
    void draw(Desk& desk);

private:
    struct Worked {
        AllSpeeds speeds;
        SideBySide stages;
    };
    Worked& worked(const Desk& desk);

    bool has_both_rows(const AllSpeeds& speeds) const { return always_both_rows_ || speeds.normalized_as_written; }

    bool always_both_rows_;
    Memo<int, Worked> worked_;
};

}  // namespace tickscope
