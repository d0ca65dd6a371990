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
    Memo<std::tuple<Revision, int, double>, Result<Solution>> solution_;
};

}  // namespace tickscope
