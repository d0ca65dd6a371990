// What will crash or silently misbehave in the whole mod: grouped by rule, filtered, played and fixed.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

class FindingsPanel {
public:
    void draw(PanelContext& context);

private:
    struct Group {
        std::string_view rule;
        Severity worst = Severity::Note;
        std::vector<const Finding*> findings;
    };

    std::vector<Group> grouped(const PageState& state) const;
    void draw_filters(PanelContext& context);
    void draw_group(PanelContext& context, const Group& group, bool few);
    void draw_finding(PanelContext& context, const Finding& finding);

    std::array<bool, 3> severity_shown_{false, true, true};
    bool only_subject_ = false;
    std::string filter_;
    std::map<std::string_view, std::size_t> rows_shown_;  // By rule; 0 is folded.
    std::string previewed_;
    Watch<> opening_;
    Memo<std::tuple<Revision, Revision, std::array<bool, 3>, bool, std::string>, std::vector<Group>> groups_;
};

}  // namespace tickscope
