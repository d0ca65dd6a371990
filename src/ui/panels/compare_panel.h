// "What did my edit change?": a pinned state A beside the present B, or one engine beside the other.
#pragma once

#include "analysis/compare.h"
#include "ui/panels/side_by_side.h"

namespace tickscope {

class ComparePanel {
public:
    // Needs a side A.
    void draw_stages(PanelContext& context, const ImRect& box);
    void draw(PanelContext& context);

private:
    struct Results {
        Comparison comparison;
        SideBySide stages;
    };
    Results& results(const PageState& state);

    Memo<std::pair<Revision, Revision>, Results> results_;
};

}  // namespace tickscope
