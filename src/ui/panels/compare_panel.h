// "What did my edit change?": a pinned state A beside the present B, or one engine beside the other.
#pragma once

#include "ui/panels/side_by_side.h"
#include "workbench/compare.h"

namespace tickscope {

class ComparePanel {
public:
    // Needs a rival.
    void draw_stages(Desk& desk, const ImRect& box);
    void draw(Desk& desk);

private:
    struct Worked {
        Comparison comparison;
        SideBySide stages;
    };
    Worked& worked(const Studio& studio);

    Memo<int, Worked> worked_;
};

}  // namespace tickscope
