// The searchable list of a mod's types.
#pragma once

#include "ui/desk.h"

namespace tickscope {

class TypeList {
public:
    // True when a type has been picked with the pointer or with Enter.
    bool draw(Desk& desk);

private:
    // A kind's heading has no index.
    struct Row {
        TypeKind kind;
        std::optional<int> index;
        int count = 0;
    };

    // Errors and warnings, by kind and ID.
    struct Tally {
        int count = 0;
        Severity worst = Severity::Warning;
    };
    using Tallies = std::map<std::pair<TypeKind, std::string>, Tally>;

    static Tallies tally(const Findings& findings);
    std::vector<Row> find_rows(const Mod& mod) const;
    bool draw_rows(Desk& desk, const std::vector<Row>& rows);
    bool draw_type(Desk& desk, const std::vector<Row>& rows, int at);
    void draw_kind(Desk& desk, const Row& row);

    std::string search_;
    unsigned folded_kinds_ = 0;
    int workspace_seen_ = -1;
    int subject_seen_ = -1;
    Memo<std::tuple<int, std::string, unsigned>, std::vector<Row>> rows_;
    Memo<int, Tallies> tally_memo_;
    const Tallies* tallies_ = nullptr;
};

// The Name that players see, for the kinds that have one.
std::string_view player_name(const Mod& mod, TypeId type);

}  // namespace tickscope
