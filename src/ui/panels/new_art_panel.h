// A new SHP, playing beside the questions about what it is to be and the INI lines that follow from the answers.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

class NewArtPanel {
public:
    // It fills the page below the top bar.
    void draw(PanelContext& context, ImRect box);

private:
    float messages_height_ = 40, buttons_height_ = 48;
};

}  // namespace tickscope
