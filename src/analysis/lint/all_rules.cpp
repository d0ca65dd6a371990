#include "analysis/lint/all_rules.h"

#include <cassert>

#include "analysis/lint/checks.h"
#include "analysis/lint/suppression.h"
#include "analysis/slips/slip_rules.h"
#include "base/loading_rules.h"
#include "lint/idle_keys.h"
#include "lint/shared_rules.h"

namespace tickscope {
namespace {

class RuleGrouper {
public:
    void add(std::string_view heading, std::span<const Rule> rules) {
        for (const Rule& rule : rules) add(heading, rule);
    }

    void add(std::string_view heading, std::span<const ModChecks> tables) {
        for (const ModChecks table : tables) {
            for (const ModCheck& check : table) add(heading, check.rule);
        }
    }

    void add(std::string_view heading, const Rule& rule) {
        const auto [known, is_new] = descriptions_.emplace(rule.id, rule.description);
        assert(known->second == rule.description && "two rules have one id");
        if (!is_new) return;
        auto group = std::ranges::find(groups, heading, &RuleGroup::heading);
        if (group == groups.end()) group = groups.insert(group, RuleGroup{heading});
        group->rules.push_back(rule);
    }

    std::vector<RuleGroup> groups;

private:
    std::map<std::string_view, std::string_view> descriptions_;  // By id.
};

std::vector<RuleGroup> group_rules() {
    constexpr std::string_view reading = "Reading the files";
    constexpr std::string_view art = "Finding the art";
    RuleGrouper grouper;
    grouper.add(reading, rules_in(slip_rules));
    grouper.add(reading, general_mod_checks());
    grouper.add(reading, registration_checker().rules);
    grouper.add(reading, layer_resets_key_rule);
    grouper.add(reading, rules_in(ini_loading_rules));
    grouper.add(reading, rules_in(merging_rules));
    grouper.add(reading, suppression_unknown_rule);
    grouper.add(reading, file_unreadable_rule);
    grouper.add(reading, key_no_effect_rule);
    grouper.add(art, art_missing_rule);
    grouper.add(art, rules_in(art_loading_rules));
    grouper.add(art, picture_blank_rule);
    grouper.add(art, palette_invalid_rule);
    for (const Kind* each : all_kinds()) {
        const TypeKind kind = each->facts.id;
        const KindRules& rules = *rules_of(kind);
        grouper.add(rules.heading, rules.each_type.rules);
        grouper.add(rules.heading, rules.whole_mod);
    }
    return std::move(grouper.groups);
}

}  // namespace

const std::vector<RuleGroup>& rule_groups() {
    static const std::vector<RuleGroup> groups = group_rules();
    return groups;
}

std::span<const Rule> all_rules() {
    static const std::vector<Rule> rules = [] {
        std::vector<Rule> all;
        for (const RuleGroup& group : rule_groups()) all.insert(all.end(), group.rules.begin(), group.rules.end());
        return all;
    }();
    return rules;
}

const Rule* rule_called(std::string_view id) {
    for (const Rule& rule : all_rules()) {
        if (rule.id == id) return &rule;
    }
    return nullptr;
}

std::string no_such_rule(std::string_view id) {
    const std::string problem = text_of("there is no rule called \"{}\"", excerpt(id));
    for (const Rule& rule : all_rules()) {
        if (edit_distance(rule.id, id, 2) <= 2) return text_of("{}. Did you mean {}?", problem, rule.id);
    }
    return problem + ". `tickscope lint --list-rules` lists them.";
}

}  // namespace tickscope
