// What will crash or silently misbehave in the whole mod: grouped by rule, filtered, played, fixed and ignored.
#pragma once

#include "analysis/lint/fixes.h"
#include "ui/panel_context.h"

namespace tickscope {

class FindingsPanel {
public:
    void draw(PanelContext& context);

private:
    using Group = FindingGroup;
    // All that decides which findings are shown.
    using Shown = std::tuple<Revision, Revision, std::array<bool, 3>, bool, std::string>;

    struct FixAll {
        CombinedFix combined;
        std::vector<FixPreview> previews;
    };

    std::vector<Group> grouped(const PageState& state) const;
    void draw_filters(PanelContext& context);
    void draw_fix_all(PanelContext& context, const Shown& shown, std::span<const Group> groups);
    void draw_group(PanelContext& context, const Group& group, bool few);
    void draw_finding(PanelContext& context, const Finding& finding);

    std::array<bool, 3> severity_shown_{false, true, true};
    bool only_subject_ = false;
    std::string filter_;
    std::map<std::string_view, std::size_t> rows_shown_;  // By rule; 0 is folded.
    std::string previewed_;
    bool previews_all_ = false;
    Watch<> opening_;
    Memo<Shown, std::vector<Group>> groups_;
    Memo<Shown, FixAll> fix_all_;
};

}  // namespace tickscope
