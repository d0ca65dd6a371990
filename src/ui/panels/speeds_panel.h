// "Is it the same at every speed?": all seven side by side, over a table and plots of delay and duration.
#pragma once

#include "ui/panels/side_by_side.h"
#include "workbench/all_speeds.h"

namespace tickscope {

class SpeedsPanel {
public:
    void draw_stages(Desk& desk, const ImRect& box);
    void draw(Desk& desk);

private:
    struct Worked {
        AllSpeeds speeds;
        SideBySide stages;
    };
    Worked& worked(const Desk& desk);

    Memo<int, Worked> worked_;
};

}  // namespace tickscope
