#include <doctest/doctest.h>

#include "analysis/all_speeds.h"
#include "analysis/distance.h"
#include "support/open_scenario.h"

namespace tickscope::testing {
namespace {

std::string seconds_from_speed_1(const std::vector<SpeedRun>& runs) {
    std::string text;
    for (const SpeedRun& run : std::span(runs).subspan(1)) text += text_of("{:.2f} ", run.seconds.value_or(-1));
    return text;
}

}  // namespace

TEST_CASE("twenty stages at Rate 180 take the specification's seconds at each speed") {
    for (const char* keys : {"Rate=180", "Rate=180\nNormalized=yes"}) {
        const AllSpeeds all = all_speeds(open_anim(keys).simulation(), RateTable::Campaign);
        CHECK(seconds_from_speed_1(all.plain) == "1.67 2.22 3.33 5.00 6.67 10.00 ");
        CHECK(seconds_from_speed_1(all.normalized) == "6.67 5.78 6.67 8.00 8.00 10.00 ");
        CHECK(all.normalized[0].rate.assumed);
        CHECK(column(all.normalized[0].simulation, "delay", 0) == "40");
    }
}

TEST_CASE("on a structure, Normalized changes only the first idle cycle") {
    const AllSpeeds all = all_speeds(open_building("AnimIdle=0,3,5").simulation(), RateTable::Campaign);
    CHECK(all.plain[3].cycle.frames == 30);
    CHECK(all.normalized[3].cycle.frames == 30);
    CHECK(all.plain[3].cycle.first_delay == 5);
    CHECK(all.normalized[3].cycle.first_delay == 10);
}

TEST_CASE("a structure that stands still is timed by its first attachment") {
    const OpenScenario open =
        open_building("AnimIdle=0,2\nActiveAnim=B\n[B]\nRate=180\nLoopCount=-1", "", {{"A", 4}, {"B", 4}});
    const AllSpeeds all = all_speeds(open.simulation(), RateTable::Campaign);
    CHECK(all.motion.value().label == "one pass of B (ActiveAnim)");
    CHECK(all.plain[1].cycle.frames == 20);
    CHECK(all.normalized[1].cycle.frames == 80);
    CHECK(all.normalized[1].simulation.subject().kind == TypeKind::Building);
}

TEST_CASE("the game speed never enters a flame's interval") {
    const AllSpeeds all = all_speeds(open_flame("StateAIAdvance=6").simulation(), RateTable::Campaign);
    for (const SpeedRun& run : all.normalized) CHECK(run.cycle.delay == 4);
    for (const SpeedRun& run : all.plain) CHECK(run.cycle.delay == 6);
}

TEST_CASE("the rescale has a cliff between 4 and 5") {
    const RescaleCurves curves = rescale_curves();
    CHECK(curves[3][3] == 4);
    CHECK(curves[3][4] == 10);
    CHECK(curves[0][3] == 7);
    CHECK(curves[0][4] == 40);
}

TEST_CASE("the manual's flame steps up every 420 leptons, and odd ids reach farther") {
    const DistancePlot plot = distance_plot(open_flame().simulation()).value();
    for (int i = 1; i < 5; ++i) {
        CHECK(plot.steps.at(i).from == 420 * i);
        CHECK(plot.steps.at(i).stored == i + 1);
    }
    CHECK(plot.steps.back().to == plot.farthest);
    CHECK(plot.stopping_bands.empty());
    CHECK(plot.at(256).reach.even.value().distance == 14 * 28);
    CHECK(plot.at(256).reach.odd.value().frame >= 27);
}

TEST_CASE("Deacc shortens the reach, as the explanation says, and leaves the interval alone") {
    const Simulation slowing = open_flame("Deacc=0.2").simulation();
    const DistanceStep step = distance_plot(slowing).value().at(1280);
    CHECK(step.stored == 4);
    CHECK(step.reach.even.value().distance == calculation(slowing, "flame-reach").result);
    CHECK(step.reach_without_deacc.even.value().distance == 28 * step.reach.even.value().frame);
    CHECK(step.reach.even.value().distance < step.reach_without_deacc.even.value().distance);
}

TEST_CASE("a slow flame stops the game from 1016 to 1023 leptons") {
    const OpenScenario open = open_flame(
        "Velocity=4\nFinalDamageState=0\n[ParticleSystems]\n0=S\n[S]\nHoldsWhat=A\n"
        "[Weapons]\n0=W\n[W]\nAttachedParticleSystem=S\nUseFireParticles=yes\nRange=4.25");
    const DistancePlot plot = distance_plot(simulation_of(open.mod(), "S"), 1500).value();
    std::string bands;
    for (const StoppingBand& band : plot.stopping_bands)
        bands += text_of("{}-{} {} ", band.from, band.to, band.odd ? "odd" : "even");
    CHECK(bands == "1016-1019 odd 1020-1023 even ");
    CHECK(plot.at(508).whole == 128);
    CHECK(plot.at(508).stored == -128);
    CHECK(plot.weapons.at(0).farthest == 1088);
    CHECK_FALSE(distance_plot(open_anim("").simulation()));
}

TEST_CASE("with no distance over the ground, a flame's interval comes from a flight of 9999 game frames") {
    for (const Coord target : {Coord{0, 0, 0}, Coord{0, 0, 500}}) {
        OpenScenario open = open_flame();
        open.scenario.script.setup.set(target_field, target);
        const Simulation flame = open.simulation();
        const DistanceStep step = step_at_target(flame, flame.subject());
        CHECK(step.whole == 9999 / 15 + 1);
        CHECK(step.stored == -101);
        CHECK(step.stored == calculation(flame, "particle-interval").result);
    }
}

}  // namespace tickscope::testing
