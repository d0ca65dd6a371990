// "I want two seconds; what do I type?"
#pragma once

#include "ui/desk.h"
#include "workbench/solve.h"

namespace tickscope {

class SolvePanel {
public:
    void draw(Desk& desk);

private:
    int motion_ = 0;
    double seconds_ = 2;
    double leptons_ = 1280;
    int subject_seen_ = -1;
    Memo<std::tuple<int, int, double>, Result<Solution>> solution_;
};

}  // namespace tickscope
