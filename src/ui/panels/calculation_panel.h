// The subject's calculations, and below them the answer to "why this picture, on this frame?".
#pragma once

#include "ui/desk.h"

namespace tickscope {

class CalculationPanel {
public:
    void draw(Desk& desk, const ImRect& box);
    // The mirror holds the calculation as text even while another tab is showing.
    void describe_only(Desk& desk);

private:
    void describe(Desk& desk, const ImRect& box);

    float moment_height_ = 300;
    int subject_seen_ = -1;
    Memo<int, std::string> text_;
};

}  // namespace tickscope
