// The whole mod at a glance: every type as a moving thumbnail, or as a row of its timings.
#pragma once

#include "analysis/type_table.h"
#include "ui/panels/thumbnails.h"

namespace tickscope {

class GalleryPanel {
public:
    void draw(PanelContext& context);

private:
    struct Layout {
        int columns = 1;
        ImVec2 cell;
    };

    void follow_mod(const PanelContext& context);
    void draw_toolbar(PanelContext& context);
    void export_csv(PanelContext& context);
    void draw_headings(PanelContext& context);
    void draw_items(PanelContext& context);
    void draw_item(PanelContext& context, int at, const ImRect& box, const Layout& layout, const SpareTime& time);
    void draw_tile(PanelContext& context, TypeId type, ImRect box, const SpareTime& time);
    void draw_cells(const PanelContext& context, TypeId type, const ImRect& box, const TypeTimings* timings) const;

    TableQuery query_;
    bool as_table_ = false;
    // Of the mod as it was at the last pause in typing.
    std::optional<TypeTable> table_;
    Watch<std::tuple<Revision, GameSpeed, double>> table_of_;
    Memo<Revision, FindingTallies> tally_memo_;
    const FindingTallies* tallies_ = nullptr;
    std::vector<TypeId> rows_;
    Watch<std::pair<TableQuery, Revision>> rows_of_;
    std::optional<TypeId> selected_;
    Thumbnails thumbnails_;
    Watch<> opened_, subject_;
    Watch<std::pair<TableQuery, bool>> scrolled_for_;
};

}  // namespace tickscope
