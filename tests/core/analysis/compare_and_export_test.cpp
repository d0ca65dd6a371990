#include <doctest/doctest.h>

#include "analysis/compare.h"
#include "analysis/whole_pass.h"
#include "reports/exports.h"
#include "support/open_scenario.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

Comparison compared(const OpenScenario& a, const OpenScenario& b) {
    return compare_simulations(a.simulation(), b.simulation(), 100, RateTable::Campaign);
}

std::string first_difference_of(const OpenScenario& a, const OpenScenario& b) {
    const auto first = compared(a, b).first_difference;
    return first ? text_of("{} {}: {} / {}", first->frame, first->column, first->a, first->b) : "none";
}

std::string what_differs(const Simulation& a, const Simulation& b) {
    const auto first = compare_simulations(a, b, 100, RateTable::Campaign).first_difference;
    return first ? first->column : "nothing";
}

std::vector<std::string> csv_lines(const Simulation& simulation, Tick frames) {
    const std::string csv = trace_csv(simulation, frames, RateTable::Campaign).value();
    std::vector<std::string> lines;
    for (const std::string_view line : split(csv, '\n')) {
        if (!line.empty()) lines.emplace_back(trimmed(line));
    }
    return lines;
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
    CHECK(first_difference_of(older, newer) == "3 the picture counter: 2 / 0");
}

TEST_CASE("a crash, a removal and an attachment are differences too") {
    CHECK(first_difference_of(open_anim(""), open_anim("TrailerAnim=B")) == "1 fault: none / divide-by-zero");
    CHECK(first_difference_of(open_anim("End=2"), open_anim("End=3")) == "3 type: gone / A");
    const FrameCounts shapes{{"A", 4}, {"B", 4}};
    CHECK(first_difference_of(open_building("ActiveAnim=B", "", shapes),
                              open_building("ActiveAnim=B\n[B]\nRate=450", "", shapes)) ==
          "2 ActiveAnim: B picture 1 / B picture 0");
    CHECK(first_difference_of(open_anim(""), open_flame()) == "0 kind: anim / particle");
}

TEST_CASE("whatever changes the stage is a difference") {
    const auto building = [](const std::string& art) {
        return a_building("", "ActiveAnim=A " + art, "", {{"BIB", 4}});
    };
    const auto in_building = [&](const std::string& art) { return what_differs(building(""), building(art)); };
    CHECK(in_building("") == "nothing");
    CHECK(in_building("ActiveAnimX=5") == "the screen offset of ActiveAnim");
    CHECK(in_building("ActiveAnimZAdjust=5") == "the depth of ActiveAnim");
    CHECK(in_building("ActiveAnimTwo=B") == "ActiveAnimTwo");
    CHECK(in_building("[A] Image=B") == "the file of ActiveAnim");
    CHECK(in_building("[A] Translucency=50") == "the translucency of ActiveAnim");
    CHECK(in_building("BibShape=BIB") == "the bib");
    CHECK(in_building("TerrainPalette=yes") == "the palette of the structure");

    const auto in_anim = [](const std::string& a, const std::string& b) {
        return what_differs(an_anim(a, 8), an_anim(b, 8));
    };
    CHECK(in_anim("", "Image=A") == "the file of the animation");
    CHECK(in_anim("", "YDrawOffset=3") == "the screen offset of the animation");
    CHECK(in_anim("", "AltPalette=yes") == "the palette of the animation");
    const std::string trailing = "TrailerSeperation=100 TrailerAnim=";
    CHECK(in_anim(trailing + "A", trailing + "B") == "offspring 1");
    // The parent is gone by then.
    CHECK(in_anim("End=1 " + trailing + "A", "End=1 " + trailing + "A [A] End=6") == "offspring 1");
    CHECK(what_differs(an_anim("Bouncer=yes LoopCount=-1", 8, R"("setup":{"velocity":[1,0,20]})"),
                       an_anim("Bouncer=yes LoopCount=-1", 8, R"("setup":{"velocity":[9,0,20]})")) ==
          "the position of the animation");

    const auto flames = [](const std::string& keys) {
        return a_system("BehavesLike=Fire SpawnFrames=4 Lifetime=30",
                        "BehavesLike=Fire MaxEC=50 EndStateAI=19 StateAIAdvance=6 " + keys);
    };
    CHECK(what_differs(flames("Velocity=28"), flames("Velocity=20")) == "the position of particle 1");
}

TEST_CASE("the CSV has attachments, offspring and particles after the columns of the trace") {
    const auto building = csv_lines(a_building("", "ActiveAnimTwo=A [A] Rate=450 LoopCount=-1"), 3);
    CHECK(building.at(0) == "frame,seconds,sequence,delay,stage,shape,ActiveAnimTwo");
    CHECK(building.at(1).ends_with(",A:0"));
    CHECK(building.at(4).ends_with(",A:1"));

    const auto trailing = csv_lines(an_anim("End=1 TrailerAnim=A TrailerSeperation=100", 8), 30);
    CHECK(trailing.at(0).ends_with(",trailers,offspring_1,offspring_1_x,offspring_1_y,offspring_1_z"));
    CHECK(trailing.at(1).ends_with(",,,,"));
    CHECK(std::ranges::any_of(trailing, [](const std::string& line) { return line.ends_with(",,A:7,0,0,0"); }));

    const Simulation system = a_system("BehavesLike=Fire SpawnFrames=4 Lifetime=60",
                                       "BehavesLike=Fire Velocity=28 MaxEC=6 EndStateAI=19 StateAIAdvance=6");
    const auto lines = csv_lines(system, 80);
    CHECK(lines.at(0).starts_with("frame,seconds,emitted,alive,particle_1,particle_1_x,particle_1_y,particle_1_z"));
    for (const std::string& line : lines | std::views::drop(1)) {
        CHECK(std::ranges::count(line, ',') == std::ranges::count(lines.at(0), ','));
        // Once the system has gone, only the frame and its time are filled in.
        const std::vector<std::string_view> filled = split(line, ',');
        CHECK(std::ranges::count(line, ':') == (filled.size() == 2 ? 0 : std::stoi(std::string(filled.at(3)))));
    }
}

TEST_CASE("an attachment's name stays text in the CSV") {
    const ModPointer mod =
        mod_of("[Animations]\n0=@B\n[BuildingTypes]\n0=A\n[A]\nStrength=1\n", "[A]\nActiveAnim=@B\n", {{"@B", 4}});
    CHECK(csv_lines(simulation_of(mod, "A"), 0).at(1).ends_with(",'@B:0"));
}

TEST_CASE("an export lasts one whole pass or loop") {
    using enum WholePass::Ending;
    // 40 pictures of 10 game frames each, and a first game frame that never advances.
    const WholePass once = whole_pass(an_anim("Rate=90", 40));
    CHECK(std::tuple(once.first, once.end, once.ending) == std::tuple(0, 401, Over));

    const Simulation looping = an_anim("Rate=90 LoopCount=-1", 40);
    const WholePass loop = whole_pass(looping);
    CHECK(std::tuple(loop.frames(), loop.ending) == std::tuple(400, Loops));
    CHECK(world_at(looping, loop.first).subject->picture(looping)->frame == 0);
    CHECK(world_at(looping, loop.end - 1).subject->picture(looping)->frame == 39);

    // The pictures before LoopStart are shown only once, and must not be left out.
    const WholePass with_opening = whole_pass(an_anim("Rate=90 LoopStart=30 LoopEnd=40 LoopCount=-1", 40));
    CHECK(std::tuple(with_opening.first, with_opening.end) == std::tuple(0, 401));

    // Loops of 8 × 3 and 8 × 5 game frames come round together after 120.
    const std::string two = "ActiveAnim=A ActiveAnimTwo=B [A] Rate=300 LoopCount=-1 [B] Rate=180 LoopCount=-1";
    CHECK(whole_pass(a_building("", two)).frames() == 120);
    const WholePass with_event =
        whole_pass(a_building("", two, R"("events":[{"frame":500,"do":"health","strength":1}])"));
    CHECK(with_event.first == 0);
    CHECK(with_event.end >= 620);

    CHECK(whole_pass(a_building("", "")).ending == Rests);
    CHECK(whole_pass(an_anim("LoopCount=-1 RandomLoopDelay=1,50", 8, R"("seed":1)")).ending == Unknown);
}

TEST_CASE("in CSV a user's text stays text and a negative number stays a number") {
    const ModPointer mod = mod_of("[Animations]\n0==A(\"x\",1)\n", "");
    CHECK(trace_csv(simulation_of(mod, "=A(\"x\",1)"), 0, RateTable::Campaign).value() ==
          "frame,seconds,type,delay,stage,shape,loops_left,translucency,damage,trailers\r\n"
          "0,0.0000,\"'=A(\"\"x\"\",1)\",1,0,-1,1,0,0,0\r\n");
    CHECK(trace_csv(open_anim("TrailerAnim=B").simulation(), 9, RateTable::Campaign)
              ->ends_with("\r\n1,0.0333,,,,,,,,,divide-by-zero\r\n"));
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
