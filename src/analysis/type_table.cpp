#include "analysis/type_table.h"

#include <algorithm>

#include "play/subjects.h"
#include "sim/companions.h"

namespace tickscope {

FindingTallies::FindingTallies(const Findings& findings) {
    for (const Finding& finding : findings) {
        if (!finding.type || finding.severity == Severity::Note) continue;
        FindingTally& tally = by_name_[{finding.type->kind, finding.type_id}];
        tally = {tally.count + 1, std::max(tally.worst, finding.severity)};
    }
}

FindingTally FindingTallies::of(const Mod& mod, TypeId type) const {
    const auto found = by_name_.find({type.kind, mod.registry[type].id});
    return found == by_name_.end() ? FindingTally{} : found->second;
}

bool matches_search(const Mod& mod, TypeId type, std::string_view search) {
    const std::string_view wanted = trimmed(search);
    return contains_ignoring_case(mod.registry[type].id, wanted) ||
           contains_ignoring_case(*mod.object(type).name, wanted);
}

const TypeTimings& TypeTable::timings(TypeId type) {
    const auto [known, is_new] = timings_.try_emplace(type);
    if (is_new) known->second = type_timings(mod_, type, speed_, mode_);
    return known->second;
}

bool TypeTable::passes(TypeId type, TableQuery::Filter filter, const FindingTallies& tallies) {
    switch (filter) {
    case TableQuery::Filter::FollowsSpeed: return timings(type).follows_speed();
    case TableQuery::Filter::Rescaled: return timings(type).is_rescaled;
    case TableQuery::Filter::HasFindings: return tallies.of(*mod_, type).count > 0;
    case TableQuery::Filter::LacksArt:
        return std::ranges::any_of(shape_files_of(*mod_, type),
                                   [](const ShapeFile* file) { return file->presence != ShapeFile::Presence::Found; });
    default: return true;
    }
}

std::optional<double> TypeTable::value_in(TypeId type, TableQuery::Column column, const FindingTallies& tallies) {
    switch (column) {
    case TableQuery::Column::Delay: return timings(type).delay;
    case TableQuery::Column::Length: return timings(type).length;
    case TableQuery::Column::Seconds: return timings(type).seconds;
    case TableQuery::Column::Shots: return timings(type).shots_per_second;
    case TableQuery::Column::Findings: return tallies.of(*mod_, type).count;
    default: return 0;
    }
}

std::optional<std::vector<TypeId>> TypeTable::rows(const TableQuery& query, const FindingTallies& tallies,
                                                   const std::function<bool()>& has_time) {
    using enum TableQuery::Column;
    const bool needs_timings = query.filter == TableQuery::Filter::FollowsSpeed ||
                               query.filter == TableQuery::Filter::Rescaled ||
                               (query.order >= Delay && query.order <= Shots);
    // Sorted as it is filled. Equals stay in the order of the lists.
    std::multimap<std::pair<double, std::string>, TypeId> sorted;
    std::vector<TypeId> valueless;
    bool has_timed_one = false;
    for (const TypeId type : all_subjects(*mod_)) {
        if (query.kind.value_or(type.kind) != type.kind || !matches_search(*mod_, type, query.search)) continue;
        if (needs_timings && !is_timed(type) && std::exchange(has_timed_one, true) && !has_time()) return std::nullopt;
        if (!passes(type, query.filter, tallies)) continue;
        const std::optional<double> value = value_in(type, query.order, tallies);
        const std::string name = query.order == Id ? upper(mod_->registry[type].id) : "";
        value ? void(sorted.emplace(std::pair(query.descending ? -*value : *value, name), type))
              : valueless.push_back(type);
    }
    std::vector<TypeId> all;
    all.reserve(sorted.size() + valueless.size());
    for (const auto& [value, type] : sorted) all.push_back(type);
    if (query.order == Id && query.descending) std::ranges::reverse(all);
    all.append_range(valueless);
    return all;
}

}  // namespace tickscope
