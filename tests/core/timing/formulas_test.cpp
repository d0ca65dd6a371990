// The tables of docs/engine/animations.md, section 1, and docs/engine/particles.md, section 7.
#include "base/narrow.h"
#include "kinds/anim/anim_counts.h"
#include "kinds/anim/anim_delay.h"
#include "support/subjects.h"

namespace tickscope::testing {

TEST_CASE("a Rate becomes 900 / Rate, and 0 outside 1 to 900") {
    for (const auto& [rate, delay] : {std::pair{901, 0},
                                      {900, 1},
                                      {451, 1},
                                      {450, 2},
                                      {301, 2},
                                      {300, 3},
                                      {226, 3},
                                      {225, 4},
                                      {181, 4},
                                      {180, 5},
                                      {151, 5},
                                      {100, 9},
                                      {1, 900},
                                      {0, 0},
                                      {-1, 1},
                                      {-2, 0}}) {
        Random random;
        CHECK(written_anim_delay(silently, an_anim(text_of("Rate={}", rate), 1).mod().type<AnimType>(0),
                                 default_profile(), Pick::Low, random) == delay);
    }
}

TEST_CASE("the two rates of RandomRate are never swapped") {
    const auto range = [](const std::string& rates) {
        const DelayRange delays =
            random_delay_range(an_anim("RandomRate=" + rates, 1).mod().type<AnimType>(0), default_profile());
        return delays.in_use() ? text_of("{}..{}", delays.low, delays.high) : "not in use";
    };
    CHECK(range("600,220") == "1..4");
    CHECK(range("220,600") == "1..1");
    CHECK(range("1000,300") == "0..3");
    CHECK(range("300,1000") == "not in use");
    CHECK(range("300") == "not in use");
}

TEST_CASE("the default engine counts the file of the type's own name, and 0.3 the file it draws") {
    struct Row {
        const char* keys;
        FrameCounts shapes;
        AnimCounts by_default, by_0_3;
    };
    const Row rows[]{
        {"End=3", {{"PUFF", 8}}, {3, 8}, {3, 3}},
        {"Image=CLOUD", {{"CLOUD", 3}}, {3, 3}, {3, 3}},
        {"Image=CLOUD", {{"PUFF", 6}, {"CLOUD", 3}}, {6, 6}, {3, 3}},
        {"Image=CLOUD End=-1", {{"PUFF", 6}, {"CLOUD", 3}}, {3, 6}, {3, 3}},
        {"LoopEnd=0", {{"PUFF", 8}}, {8, 0}, {8, 8}},
        {"End=3 LoopEnd=0 NewTheater=yes", {{"PUFF", 8}}, {3, 3}, {3, 3}},
        {"End=0 LoopEnd=-1", {{"PUFF", 8}}, {0, 0}, {8, 8}},
        {"End=0 LoopEnd=-1 DemandLoad=yes", {{"PUFF", 8}}, {8, 8}, {8, 8}},
        {"End=0 NewTheater=yes Theater=yes", {{"PUFF", 8}}, {0, 8}, {8, 8}},
    };
    for (const Row& row : rows) {
        INFO(std::string(row.keys));
        const ModPointer mod = mod_of("[Animations]\n0=PUFF", lines_of(text_of("[PUFF] {}", row.keys)), row.shapes);
        CHECK(anim_counts(silently, mod->type<AnimType>(0), default_profile()) == row.by_default);
        CHECK(anim_counts(silently, mod->type<AnimType>(0), *profile_called("opents-0.3")) == row.by_0_3);
    }
}

TEST_CASE("LoopCount is kept in one byte") {
    for (const auto& [count, passes] :
         {std::pair{0, 1}, {1, 1}, {256, 1}, {257, 1}, {254, 254}, {-1, 255}, {255, 255}, {-2, 254}, {258, 2}}) {
        CHECK(passes_at_creation(silently, an_anim(text_of("LoopCount={}", count), 1).mod().type<AnimType>(0), 1) ==
              passes);
    }
}

TEST_CASE("a cell is a 48 by 24 diamond, and a height level is 12 pixels") {
    CHECK(project({256, 0, 0}) == Pixel{24, 12});
    CHECK(project({0, 256, 0}) == Pixel{-24, 12});
    CHECK(project({0, 0, 104}) == Pixel{0, -12});
    CHECK(project({0, 0, 935}).y == -107);
    CHECK(project({0, 0, 936}).y == -108);
}

TEST_CASE("opposite directions share a flame's facing bank") {
    for (const auto& [offset, bank] :
         {std::pair{Coord{900, 900}, 0}, {Coord{0, 900}, 1}, {Coord{900, -900}, 2}, {Coord{900, 0}, 3}}) {
        CHECK(facing_bank(default_origin, default_origin + offset) == bank);
        CHECK(facing_bank(default_origin, default_origin - offset) == bank);
    }
}

TEST_CASE("a particle is fired as far as the weapons that start its system reach") {
    const ModPointer mod = mod_of(
        lines_of("[Weapons] 0=GUN 1=DUD [Particles] 0=BIT [SYS] HoldsWhat=BIT [DUD] AttachedParticleSystem=SYS Range=9 "
                 "[GUN] AttachedParticleSystem=SYS UseFireParticles=yes Range=4.25 MinimumRange=-1"),
        "");
    const std::span<const WeaponRange> ranges = weapon_ranges(*mod, {TypeKind::Particle, 0});
    REQUIRE(ranges.size() == 1);
    CHECK(ranges[0].nearest == 0);
    CHECK(ranges[0].farthest == 1088);
}

}  // namespace tickscope::testing
