// The searchable list of a mod's types.
#pragma once

#include "analysis/type_table.h"
#include "ui/panel_context.h"

namespace tickscope {

class TypeList {
public:
    // True when a type has been picked with the pointer or with Enter.
    bool draw(PanelContext& context);

private:
    // A kind's heading has no index.
    struct Row {
        TypeKind kind;
        std::optional<int> index;
        int count = 0;
    };

    std::vector<Row> find_rows(const Mod& mod) const;
    bool draw_rows(PanelContext& context, const std::vector<Row>& rows);
    bool draw_type(PanelContext& context, const std::vector<Row>& rows, int at);
    void draw_kind(PanelContext& context, const Row& row);

    std::string search_;
    unsigned folded_kinds_ = 0;
    Watch<> opened_;
    Watch<> subject_;
    Memo<std::tuple<Revision, std::string, unsigned>, std::vector<Row>> rows_;
    Memo<Revision, FindingTallies> tally_memo_;
    const FindingTallies* tallies_ = nullptr;
};

// The Name that players see, for the kinds that have one.
std::string_view player_name(const Mod& mod, TypeId type);

}  // namespace tickscope
