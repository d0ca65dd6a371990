// Holds every rule to its cases in rule_cases.h.
#include <doctest/doctest.h>

#include "base/format.h"
#include "lint/rule_cases.h"
#include "support/files.h"

namespace tickscope::testing {
namespace rule_cases {
namespace {

std::vector<RuleCase> all_cases() {
    std::vector<RuleCase> all;
    for (const auto some : {file_cases(), engine_cases(), structure_cases(), effect_cases(), unit_cases()})
        all.append_range(some);
    return all;
}

}  // namespace

TEST_CASE("every rule has a case that fires and a near miss") {
    for (const Rule& rule : all_rules()) {
        INFO(rule.id);
        CHECK(std::ranges::contains(all_cases(), rule.id, &RuleCase::rule));
        CHECK(rule_called(rule.id) == &rule);
    }
}

TEST_CASE("each rule fires on its case, and its fix makes the finding go") {
    for (const RuleCase& each : all_cases()) {
        INFO(each.rule, ": ", each.fires);
        const Checked checked = each.firing();
        CHECK_MESSAGE(checked.count(each.rule) > 0, checked.text());
        for (const Finding& finding : checked.findings) {
            INFO(finding.message);
            REQUIRE(rule_called(finding.rule));
            CHECK(finding.severity <= rule_called(finding.rule)->severity);
            CHECK((finding.place.line > 0 || finding.place.file.ends_with(".MIX") ||
                   finding.place.file.ends_with(".PAL")));
            if (!finding.fix) continue;
            const Checked fixed = checked.after_fixing(finding);
            CHECK_MESSAGE(fixed.count(finding.rule) < checked.count(finding.rule), fixed.text());
        }
    }
}

TEST_CASE("no rule fires on its near miss") {
    for (const RuleCase& each : all_cases()) {
        INFO(each.rule, ": ", each.misses);
        const Checked checked = each.missing();
        CHECK_MESSAGE(checked.count(each.rule) == 0, checked.text());
    }
}

TEST_CASE("sound types have no warnings") {
    for (const std::string_view start : {anim, voxel, building, timed, silo, flame, smoke, gas, spark}) {
        const Checked checked(start);
        CHECK_MESSAGE(std::cmp_equal(count_with(checked.findings, Severity::Note), checked.findings.size()),
                      checked.text());
    }
}

TEST_CASE("playing a crash halts, unless its rule says that it is not simulated") {
    for (const RuleCase& each : all_cases()) {
        const Rule& rule = *rule_called(each.rule);
        if (rule.severity != Severity::Error) continue;
        INFO(each.rule, ": ", each.fires);
        const Checked checked = each.firing();
        CHECK(checked[each.rule].severity == Severity::Error);
        if (rule.simulated == Simulated::Yes) CHECK(checked.play(checked[each.rule]).halt);
    }
}

TEST_CASE("docs/checking-a-mod.md names the crashes that are not simulated") {
    const std::string page = project_file("docs/checking-a-mod.md");
    for (const Rule& rule : all_rules()) {
        if (rule.severity != Severity::Error) continue;
        INFO(rule.id);
        CHECK(page.contains(text_of("\n| `{}` |", rule.id)) == (rule.simulated == Simulated::No));
        CHECK(rule.description.contains("Not simulated") == (rule.simulated == Simulated::No));
    }
}

}  // namespace rule_cases
}  // namespace tickscope::testing
