// What will crash or silently misbehave in the whole mod: grouped by rule, filtered, played and fixed.
#pragma once

#include "ui/desk.h"

namespace tickscope {

class FindingsPanel {
public:
    void draw(Desk& desk);

private:
    struct Group {
        std::string_view rule;
        Severity worst = Severity::Note;
        std::vector<const Finding*> findings;
    };

    std::vector<Group> grouped(const Studio& studio) const;
    void draw_filters(Desk& desk);
    void draw_group(Desk& desk, const Group& group, bool few);
    void draw_finding(Desk& desk, const Finding& finding);

    std::array<bool, 3> severity_shown_{false, true, true};
    bool only_subject_ = false;
    std::string filter_;
    std::map<std::string_view, std::size_t> rows_shown_;  // By rule; 0 is folded.
    std::string previewed_;
    Memo<std::tuple<int, int, std::array<bool, 3>, bool, std::string>, std::vector<Group>> groups_;
};

}  // namespace tickscope
