// An engine is only its row: one that mixes known quirks plays by them with no other code.
#include <doctest/doctest.h>

#include "kinds/anim/anim_counts.h"
#include "support/mods.h"
#include "support/subjects.h"
#include "timing/frame_rate.h"

namespace tickscope::testing {
namespace {

ModPointer anim_under(const Profile& engine, const std::string& keys, const FrameCounts& shapes = {{"A", 10}}) {
    return mod_of({{"rules.ini", lines_of("[Animations] 0=A")}, {"art.ini", lines_of("[A] " + keys)}}, shapes, engine);
}

AnimCounts counts_under(const Profile& engine, const std::string& keys) {
    return anim_counts(silently, anim_under(engine, keys)->type<AnimType>(0), engine);
}

}  // namespace

TEST_CASE("each quirk of a profile acts by itself") {
    const Profile plain{.name = "plain"};
    CHECK(counts_under(plain, "End=4") == AnimCounts{4, 4});
    CHECK(counts_under({.loop_end_ignores_end = true}, "End=4") == AnimCounts{4, 10});

    CHECK(counts_under(plain, "End=0 LoopEnd=0") == AnimCounts{0, 0});
    CHECK(counts_under({.replaces_zero_counts = true}, "End=0 LoopEnd=0") == AnimCounts{10, 10});

    const Profile crashing{.crashes_measuring_missing_file = true};
    CHECK(fault_of(simulation_of(anim_under(plain, "End=-1", {}), "A"), 5) == "none");
    CHECK(fault_of(simulation_of(anim_under(crashing, "End=-1", {}), "A"), 5) == "missing-shape in 0");
}

TEST_CASE("a profile's own frame rates turn game frames into seconds") {
    const Profile slow{.campaign_rates = {uncapped, 6, 5, 4, 3, 2, 1}};
    CHECK(calculation(simulation_of(anim_under(slow, "Rate=450"), "A"), "anim-delay").seconds == 0.5);
    CHECK(frame_rate(slow, 0, RateTable::Campaign).assumed);
}

}  // namespace tickscope::testing
