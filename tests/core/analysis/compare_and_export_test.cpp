#include <doctest/doctest.h>

#include "analysis/compare.h"
#include "reports/exports.h"
#include "support/open_scenario.h"

namespace tickscope::testing {
namespace {

Comparison compared(const OpenScenario& a, const OpenScenario& b) {
    return compare_simulations(a.simulation(), b.simulation(), 100, RateTable::Campaign);
}

std::string first_difference_of(const OpenScenario& a, const OpenScenario& b) {
    const auto first = compared(a, b).first_difference;
    return first ? text_of("{} {}: {} / {}", first->frame, first->column, first->a, first->b) : "none";
}

}  // namespace

TEST_CASE("moving a line changes nothing, and another Rate for the same delay changes only a step") {
    for (const CalculationPair& pair : compared(open_anim("Rate=300"), open_anim("\n\nRate=300")).calculations)
        CHECK_FALSE(pair.differs);
    const Comparison comparison = compared(open_anim("Rate=300"), open_anim("Rate=250"));
    CHECK_FALSE(comparison.first_difference);
    const CalculationPair& delay = comparison.calculations.at(0);
    CHECK_FALSE(delay.result_differs);
    CHECK(delay.steps.at(0).differs);
    CHECK_FALSE(delay.steps.at(1).differs);
}

TEST_CASE("the two engines part where LoopEnd ignores End") {
    const OpenScenario older = open_anim("End=2\nLoopCount=2", 4);
    OpenScenario newer = older;
    newer.scenario.engine = profile_called("opents-0.3");
    CHECK(first_difference_of(older, newer) == "3 stage: 2 / 0");
}

TEST_CASE("a crash, a removal and an attachment are differences too") {
    CHECK(first_difference_of(open_anim(""), open_anim("TrailerAnim=B")) == "1 fault: none / divide-by-zero");
    CHECK(first_difference_of(open_anim("End=2"), open_anim("End=3")) == "3 type: gone / A");
    const FrameCounts shapes{{"A", 4}, {"B", 4}};
    CHECK(first_difference_of(open_building("ActiveAnim=B", "", shapes),
                              open_building("ActiveAnim=B\n[B]\nRate=450", "", shapes)) ==
          "2 ActiveAnim: B frame 1 / B frame 0");
    CHECK(first_difference_of(open_anim(""), open_flame()) == "0 kind: anim / particle");
}

TEST_CASE("in CSV a user's text stays text and a negative number stays a number") {
    const ModPointer mod = mod_of("[Animations]\n0==A(\"x\",1)\n", "");
    CHECK(trace_csv(simulation_of(mod, "=A(\"x\",1)"), 0, RateTable::Campaign) ==
          "frame,seconds,type,delay,stage,shape,loops_left,translucency,damage,trailers\r\n"
          "0,0.0000,\"'=A(\"\"x\"\",1)\",1,0,-1,1,0,0,0\r\n");
    CHECK(trace_csv(open_anim("TrailerAnim=B").simulation(), 9, RateTable::Campaign)
              .ends_with("\r\n1,0.0333,,,,,,,,,divide-by-zero\r\n"));
}

TEST_CASE("in Markdown a user's text stays text") {
    const Simulation simulation = open_anim("Rate=300 <b>[x](http://y)").simulation();
    const std::string text = calculations_markdown("*A*\n# B", explain(simulation, RateTable::Campaign));
    CHECK(text.starts_with("# \\*A\\*\\\\x0A\\# B\n"));
    CHECK(text.contains("900 / 300 = 3 game frames"));
    CHECK(text.contains("\\<b\\>\\[x\\](http\\://y)"));
    CHECK(text.contains("(art.ini:2)"));
}

}  // namespace tickscope::testing
