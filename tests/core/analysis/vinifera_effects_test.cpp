// Links and Solve for an animation that uses Vinifera's keys.
#include <doctest/doctest.h>

#include "analysis/compare.h"
#include "analysis/slim_scenario.h"
#include "analysis/solve.h"
#include "kinds/anim/anim_events.h"
#include "lint/checked.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

// The animation A as the mod plays it, and as its link does.
std::pair<Simulation, Simulation> played_and_linked(std::string_view text) {
    Workspace workspace = workspace_of(text);
    workspace.scenario.subject = {TypeKind::Anim, "A"};
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    Workspace linked{slim_scenario(workspace.scenario, *mod).value()};
    return {simulation_of(mod, "A"), simulation_of(linked.load(MissingArt::IsAssumed), "A")};
}

}  // namespace

TEST_CASE("a link carries what an animation spawns and releases") {
    const auto [played, linked] = played_and_linked(
        "@vinifera / [Animations] / 0=A / [Particles] / 0=P / [P] / BehavesLike=Gas / MaxEC=9 / EndStateAI=3 / "
        "@art.ini / [A] / Shadow=yes / StartAnims=B / EndAnims=C,B / EndAnimsDelay=2 / SpawnsParticle=P / "
        "NumParticles=2 / ExplosionDamage=9 / Warhead=W / MiddleFrame=1 / [B] / Rate=300 / [C] / Rate=100 / @A=8 / "
        "@B=3");
    CHECK(world_at(linked, 5).offspring.size() == 5);
    CHECK(!compare_simulations(played, linked, 200, RateTable::Campaign).first_difference);
}

TEST_CASE("a link pins a MiddleFrame that was forced to 0 for want of a cached file") {
    const auto [played, linked] = played_and_linked(
        "@vinifera / [Animations] / 0=A / @art.ini / [A] / DemandLoad=yes / MiddleFrame=5,-1 / @A.SHP");
    CHECK(middle_shapes(silently, played.type<AnimType>()) == Integers{0, 4});
    CHECK(middle_shapes(silently, linked.type<AnimType>()) == Integers{0, 4});
}

TEST_CASE("Solve counts only the pictures of a file with shadows, and switches off a range in either order") {
    const Simulation shaded =
        played_and_linked("@vinifera / [Animations] / 0=A / @art.ini / [A] / Shadow=yes / RandomRate=300,1000 / @A=40")
            .first;
    const auto solution = solve(shaded, motions_of(shaded.mod(), shaded.subject()).front(), 2, RateTable::Campaign);
    CHECK(solution.value().options.front().cycle.frames == 60);
    CHECK(joined(solution.value().options.front().lines, " ") == "Rate=300 RandomRate=0,0");
}

}  // namespace tickscope::testing
