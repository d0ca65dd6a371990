// "Look at this": the share link, and the files that the page can export.
#pragma once

#include "analysis/whole_pass.h"
#include "ui/panel_context.h"

namespace tickscope {

// All need a selection.
void copy_share_link(PanelContext& context);
void open_in_full_page(PanelContext& context);
void draw_share_items(PanelContext& context);

class ExportMenu {
public:
    void draw(PanelContext& context, const Button& opener);

private:
    // The user's, or else one whole pass or loop.
    WholePass length(const PageState& state);
    void draw_length(PanelContext& context);
    void draw_items(PanelContext& context);

    std::optional<Tick> chosen_frames_;
    Watch<> subject_;
    Memo<Revision, WholePass> whole_pass_;
};

}  // namespace tickscope
