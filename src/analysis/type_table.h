// The whole mod as one table: which types match a search and a filter, in the order of a column.
// A type is timed only when something asks for its timings.
#pragma once

#include <functional>
#include <map>

#include "analysis/type_timings.h"
#include "lint/finding.h"

namespace tickscope {

// A type's errors and warnings.
struct FindingTally {
    int count = 0;
    Severity worst = Severity::Warning;
};

class FindingTallies {
public:
    explicit FindingTallies(const Findings& findings);
    FindingTally of(const Mod& mod, TypeId type) const;

private:
    // The findings may be of the mod before an edit.
    std::map<std::pair<TypeKind, std::string>, FindingTally> by_name_;
};

// By its ID, or by the Name that players see.
bool matches_search(const Mod& mod, TypeId type, std::string_view search);

struct TableQuery {
    enum class Filter { All, FollowsSpeed, Rescaled, HasFindings, LacksArt };
    enum class Column { Listed, Id, Delay, Length, Seconds, Shots, Findings };

    std::string search;
    std::optional<TypeKind> kind;
    Filter filter = Filter::All;
    Column order = Column::Listed;
    bool descending = false;

    bool operator==(const TableQuery&) const = default;
};

class TypeTable {
public:
    TypeTable(ModPointer mod, GameSpeed speed, Mode mode) : mod_(std::move(mod)), speed_(speed), mode_(mode) {}

    const ModPointer& mod() const { return mod_; }
    const TypeTimings& timings(TypeId type);
    bool is_timed(TypeId type) const { return timings_.contains(type); }

    // Those with no value in the column come last. Empty if there are types to time and `has_time` has said no: ask
    // again, and it carries on.
    std::optional<std::vector<TypeId>> rows(const TableQuery& query, const FindingTallies& tallies,
                                            const std::function<bool()>& has_time);

private:
    bool passes(TypeId type, TableQuery::Filter filter, const FindingTallies& tallies);
    std::optional<double> value_in(TypeId type, TableQuery::Column column, const FindingTallies& tallies);

    ModPointer mod_;
    GameSpeed speed_;
    Mode mode_;
    std::map<TypeId, TypeTimings> timings_;
};

}  // namespace tickscope
