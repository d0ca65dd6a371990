#include <doctest/doctest.h>

#include "analysis/solve.h"
#include "support/open_scenario.h"

namespace tickscope::testing {
namespace {

Result<Solution> solved(const OpenScenario& open, double target, std::size_t motion = 0) {
    const Simulation simulation = open.simulation();
    return solve(simulation, motions_of(simulation.mod(), simulation.subject()).at(motion), target, RateTable::Campaign,
                 3);
}

std::string options_of(const Result<Solution>& solution) {
    if (!solution) return solution.error().message;
    std::string text;
    for (const SolveOption& option : solution->options)
        text += text_of("{}: {}; ", *option.cycle.frames, joined(option.lines, " "));
    return text;
}

}  // namespace

TEST_CASE("twenty stages take two seconds at Rate 300") {
    const auto solution = solved(open_anim("Rate=450"), 2);
    CHECK(options_of(solution) == "60: Rate=300; 40: Rate=450; 80: Rate=225; ");
    CHECK(solution->options[0].seconds == 2);
    CHECK(solution->options[1].is_current);
}

TEST_CASE("a delay inside the rescale's cliff takes Normalized=no") {
    CHECK(options_of(solved(open_anim("Normalized=yes"), 4)).starts_with("120: Rate=150 Normalized=no;"));
}

TEST_CASE("an endless loop is solved for one pass, and RandomRate is switched off") {
    CHECK(options_of(solved(open_anim("LoopStart=10\nLoopCount=-1\nRandomRate=600,220"), 1))
              .starts_with("30: Rate=300 RandomRate=0,0;"));
    CHECK(options_of(solved(open_anim("PingPong=yes", 3), 1)).starts_with("30: Rate=180;"));
}

TEST_CASE("an idle cycle is solved through the rescale, and an active one is not") {
    const OpenScenario open = open_building("AnimIdle=0,3,1\nAnimActive=3,5,1", "HasStupidGuardMode=no");
    CHECK(options_of(solved(open, 0.8)) == "30: AnimIdle=0,3,5; 12: AnimIdle=0,3,4; 36: AnimIdle=0,3,6; ");
    CHECK(options_of(solved(open, 2, 1)).starts_with("60: AnimActive=3,5,12;"));
}

TEST_CASE("a buildup of 18 pictures needs more than .06 for a delay of 3") {
    OpenScenario open = open_building("Buildup=MK", "[General]\nBuildupTime=.06", {{"A", 4}, {"MK", 36}});
    const auto solution = solved(open, 1.7);
    CHECK(options_of(solution).starts_with("51: BuildupTime=0.07;"));
    open.apply(solution->options[0].edits);
    CHECK(calculation(open.simulation(), "buildup-length").result == 51);
}

TEST_CASE("what cannot be solved says why") {
    CHECK(options_of(solved(open_building("AnimIdle=0,3,1", "Turret=yes"), 1)).contains("never loops"));
    CHECK(options_of(solved(open_building("Buildup=MK\nTheater=yes", "", {{"MK", 8}}), 1))
              .contains("ignores BuildupTime"));
    CHECK(options_of(solved(open_anim("TrailerAnim=B"), 1)).contains("The game stops"));
    for (const double target : {0.0, -1.0, 1e300, std::nan("")}) CHECK_FALSE(solved(open_anim(""), target));
}

TEST_CASE("a particle's states are solved with StateAIAdvance") {
    CHECK(options_of(solved(open_flame(), 1.9)).starts_with("57: StateAIAdvance=3 Normalized=no;"));
}

TEST_CASE("each option for a flame's reach gives what it promises") {
    const OpenScenario open = open_flame("Deacc=0.1\nNormalized=no");
    const Solution solution = solved(open, 900, 1).value();
    CHECK(std::abs(solution.options[0].cycle.reach.value() - 900) < 56);
    for (const SolveOption& option : solution.options) {
        OpenScenario applied = open;
        applied.apply(option.edits);
        CHECK(calculation(applied.simulation(), "flame-reach").result == option.cycle.reach.value());
    }
}

TEST_CASE("the first option is the nearest there is, and plays as promised") {
    Random random(11);
    for (int round = 0; round < 12; ++round) {
        const int stages = random.between(1, 12);
        OpenScenario open =
            open_anim(text_of("Rate={}\nNormalized={}", random.between(0, 950), random.between(0, 1)), stages);
        open.scenario.script.speed = random.between(1, 6);
        const double rate = frame_rate(default_profile(), open.scenario.script.speed, RateTable::Campaign).per_second;
        const double frames = random.real(1, 25) * stages;
        const SolveOption option = solved(open, frames / rate).value().options[0];
        // Every delay up to 30 has a Rate.
        CHECK(option.cycle.frames == std::lround(frames / stages) * stages);
        open.apply(option.edits);
        CHECK(world_at(open.simulation(), 1000).gone_in == *option.cycle.frames + 1);
    }
}

TEST_CASE("a thrown animation is offered only passes that it lives to finish") {
    for (const char* loops : {"LoopCount=-1", "PingPong=yes", "LoopCount=1"}) {
        CAPTURE(loops);
        const OpenScenario open = open_anim(text_of("Bouncer=yes\nMinZVel=40\nMaxXYVel=18\nRate=500\n{}", loops), 14);
        const Solution solution = solved(open, 14.4).value();
        CHECK(solution.note.contains("it lands after"));
        for (const SolveOption& option : solution.options) {
            OpenScenario applied = open;
            applied.apply(option.edits);
            CHECK(world_at(applied.simulation(), 1000).gone_in > option.cycle.frames);
        }
        CHECK(solved(open, 0.4).value().note == "");
    }
}

TEST_CASE("when no option lives long enough, solving says why") {
    CHECK(options_of(solved(open_anim("Bouncer=yes\nMinZVel=40\nMaxXYVel=18\nLoopCount=-1", 500), 20))
              .contains("it lands after"));
    CHECK(options_of(solved(open_flame("MaxEC=10"), 2)).contains("MaxEC ends its life"));
    CHECK(options_of(solved(open_flame("Deacc=7"), 2)).contains("it goes out"));
}

TEST_CASE("a particle is offered only states that fit its life") {
    const Solution solution = solved(open_flame("MaxEC=45"), 4).value();
    CHECK(options_of(solution).starts_with("38: StateAIAdvance=2 Normalized=no; 19:"));
    CHECK(solution.note.contains("MaxEC ends its life"));
}

TEST_CASE("an option is in use only if the files have its lines") {
    for (const char* keys : {"Rate=400", "Rate=450\nRandomRate=450,450"}) {
        const Solution solution = solved(open_anim(keys), 40.0 / 30).value();
        for (const SolveOption& option : solution.options) CHECK_FALSE(option.is_current);
    }
    CHECK(solved(open_building("AnimIdle=0,3,5", "HasStupidGuardMode=no"), 1).value().options[0].is_current);
}

}  // namespace tickscope::testing
