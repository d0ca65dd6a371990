// The folder that is followed: whether it is, saving to it, and the questions about files that changed on both sides.
#pragma once

#include "project/two_versions.h"
#include "ui/panel_context.h"

namespace tickscope {

// To its folder if that is followed, and otherwise as a download.
void save_ini(PanelContext& context, const IniFile& file);

// For the top bar. False, with nothing drawn, if no folder is followed.
bool draw_folder_status(PanelContext& context, bool labelled);
std::string following_sentence(const PageState& state);

class DiskQuestions {
public:
    // Takes its room off the top of `body`, if there is a question. It asks one at a time.
    void draw(PanelContext& context, ImRect& body);

private:
    struct Versions {
        std::vector<DifferingLines> differences;
        bool can_keep_both = false;
    };
    void draw_choice(PanelContext& context, const IniFilePointer& mine, const FollowedIni& ini);

    Memo<std::pair<IniFilePointer, IniFilePointer>, Versions> versions_;
    float height_ = 120;  // As measured in the last redraw.
};

}  // namespace tickscope
