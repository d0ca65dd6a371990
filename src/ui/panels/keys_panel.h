// "What if?" and "Which value won?": a control for each key, which rewrites just that value in the INI text.
#pragma once

#include "analysis/key_rows.h"
#include "ui/panel_context.h"

namespace tickscope {

class KeysPanel {
public:
    void draw(PanelContext& context);

private:
    void draw_key(PanelContext& context, TypeId type, const Citation& value);
    void draw_rows(PanelContext& context, TypeId type);

    std::string shown_type_;  // One of the subject's companions; empty for the subject.
    bool all_keys_ = false;
    std::string filter_;
    KeyRows rows_;
    int drawn_in_redraw_ = 0;
    const Key* unfolded_ = nullptr;
    const Key* changes_parent_ = nullptr;  // Any other key that is inherited gets a line in the type's own section.
    Watch<> subject_;
};

}  // namespace tickscope
