// "I want two seconds; what do I type?"
#pragma once

#include <tuple>

#include "analysis/solve.h"
#include "ui/panel_context.h"

namespace tickscope {

class SolvePanel {
public:
    void draw(PanelContext& context);

private:
    int motion_ = 0;
    double seconds_ = 2;
    double leptons_ = 1280;
    Watch<> subject_;
    Memo<std::tuple<Revision, int, double>, Result<Solution>> solution_;
};

}  // namespace tickscope
