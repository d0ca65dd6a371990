// The original game's arithmetic for effects: docs/engine/other-engines.md, section 1, and cases 5 to 8 of section 7.
#include "analysis/distance.h"
#include "kinds/engine_anims.h"
#include "kinds/particle/particle_interval.h"

namespace tickscope::testing {
namespace {

Simulation effect_in(std::string_view engine, const std::string& rules, std::string_view id,
                     const Script& script = {}) {
    return simulation_of(mod_of({{"rules.ini", lines_of(rules + " ")}}, {}, *profile_called(engine)), id, script);
}

Simulation flame_in(std::string_view engine, Coord target,
                    const std::string& keys = "Velocity=28 FinalDamageState=14") {
    return effect_in(engine, "[Particles] 0=P [P] BehavesLike=Fire Normalized=yes MaxEC=500 EndStateAI=19 " + keys, "P",
                     {.setup = Setup().with(target_field, target)});
}

// Under retail, vinifera and opents.
std::string intervals_by_engine(Coord target, const std::string& keys = "Velocity=28 FinalDamageState=14") {
    std::vector<std::string> intervals;
    for (const char* engine : {"retail", "vinifera", "opents"})
        intervals.push_back(column(flame_in(engine, target, keys), "interval", 0));
    return joined(intervals, " ");
}

double flame_step_value(Coord target, std::string_view title) {
    const Calculation interval = calculation(flame_in("retail", target), "particle-interval");
    const auto step = std::ranges::find(interval.steps, title, &Step::title);
    REQUIRE_MESSAGE(step != interval.steps.end(), title);
    return step->value.value();
}

}  // namespace

TEST_CASE("cases 5 and 6: the original game drops the fraction of each axis speed") {
    CHECK(intervals_by_engine({290, 290, 0}) == "2 2 1");
    CHECK(flame_step_value({290, 290, 0}, "Speed along X") == 19);
    CHECK(flame_step_value({290, 290, 0}, "Speed along Y") == 19);

    CHECK(intervals_by_engine({1008, 756, 0}) == "4 4 3");
    CHECK(std::abs(flame_step_value({1008, 756, 0}, "Distance to the target") - 1259.99353) < 0.000005);
    CHECK(flame_step_value({1008, 756, 0}, "Speed along X") == 22);
    CHECK(flame_step_value({1008, 756, 0}, "Speed along Y") == 16);
}

TEST_CASE("cases 7 and 8: a fraction of Velocity is lost, and below 1 there is no speed") {
    CHECK(intervals_by_engine({1280, 0, 0}, "Velocity=7.5 FinalDamageState=9") == "19 19 18");
    CHECK(intervals_by_engine({1280, 0, 0}, "Velocity=0.5 FinalDamageState=14") == "-101 -101 -85");
}

TEST_CASE("the original game's interval has an answer for no course, no states and any size") {
    CHECK(intervals_by_engine({0, 0, 0}) == "-101 -101 -101");
    CHECK(intervals_by_engine({1280, 0, 0}, "Velocity=28 FinalDamageState=-1") == "0 0 0");
    CHECK(intervals_by_engine({1280, 0, 0}, "Velocity=28 FinalDamageState=-2") == "-44 -44 -44");
    constexpr Leptons lowest = std::numeric_limits<Leptons>::min();
    CHECK(intervals_by_engine({lowest, lowest, lowest}, "Velocity=1e38 FinalDamageState=14") == "1 1 1");
}

TEST_CASE("the distance plot has the engine's own interval at every distance, even where it turns back") {
    for (const char* keys : {"Velocity=7.5 FinalDamageState=9", "Velocity=1.99995 FinalDamageState=14"}) {
        const Simulation flame = flame_in("retail", {1280, 0, 0}, keys);
        const DistancePlot plot = distance_plot(flame, 1500).value();
        CHECK(plot.has_approximate_reaches);
        for (Leptons distance = 1; distance <= 1500; ++distance) {
            INFO(keys, " at ", distance);
            REQUIRE(
                plot.at(distance).whole ==
                particle_interval(silently, flame.type<ParticleType>(), flame.mod().engine, {distance, 0, 0}).whole);
        }
    }
}

TEST_CASE("paths are those of OpenTS, and are called approximate") {
    const std::string rock = "[VoxelAnims] 0=V [V] MinZVel=20";
    CHECK(column(effect_in("retail", rock, "V"), "z", 30) == column(effect_in("opents", rock, "V"), "z", 30));
    CHECK(says(calculation(effect_in("retail", rock, "V"), "flight-length").caveat, "approximate"));
    CHECK(says(calculation(flame_in("vinifera", {1280, 0, 0}), "flame-reach").caveat, "approximate"));
    CHECK(says(why_at(anim_in("retail", "Bouncer=yes"), 1), "approximate"));
    CHECK(calculation(flame_in("opents", {1280, 0, 0}), "flame-reach").caveat.empty());
}

TEST_CASE("a sum that is rounded toward zero falls behind") {
    // 10% is just under a tenth, so ten advances never add up to a second point.
    CHECK(changes(anim_in("retail", "Damage=10%", 11), "damage", 11) == "0 1");

    // From 8 to 16 a single's step is 2^-20, and .001 is 1048.576 of them: 1049 to nearest, and 1048 toward zero.
    const auto closes_in = [](std::string_view engine) {
        const Simulation plume = effect_in(
            engine,
            "[ParticleSystems] 0=S [S] BehavesLike=Smoke HoldsWhat=<none> SpawnFrames=10 Slowdown=.001 SpawnCutoff=11",
            "S");
        return world_at(plume, 2000).gone_in;
    };
    CHECK(closes_in("opents") == 1000);
    CHECK(closes_in("retail") == 1001);
}

TEST_CASE("under Vinifera a damaging successor has a system to ask") {
    const std::string rules =
        "[ParticleSystems] 0=S [Particles] 0=P [S] BehavesLike=Gas HoldsWhat=P [P] MaxEC=1 Velocity=9 NextParticle=Q "
        "[Q] BehavesLike=Fire Velocity=9 MaxEC=9 Damage=2 MaxDC=3";
    const Script occupied = script_of(R"("setup":{"occupied":true})");
    CHECK(fault_of(effect_in("retail", rules, "S", occupied), 20) == "missing-owner in 4");
    CHECK(fault_of(effect_in("vinifera", rules, "S", occupied), 20) == "none");
}

}  // namespace tickscope::testing
