// IsFlamingGuy: docs/engine/animations.md, sections 7 and 9.
#include "kinds/anim/anim.h"
#include "kinds/engine_anims.h"
#include "sim/frame_roles.h"

namespace tickscope::testing {
namespace {

constexpr const char* burning_keys = "IsFlamingGuy=yes RunningFrames=6 Rate=100 Normalized=yes";

Tick frame_of_fall(const Simulation& soldier) {
    World world = soldier.start();
    while (!world.subject.as<Anim>()->run.dying) soldier.step(world);
    return world.frame;
}

}  // namespace

TEST_CASE("a burning soldier runs at 18 leptons a game frame to eight neighbouring cells, on the stage for his way") {
    constexpr std::array<Coord, 8> ways{
        {{0, -256}, {256, -256}, {256, 0}, {256, 256}, {0, 256}, {-256, 256}, {-256, 0}, {-256, -256}}};
    for (int seed = 0; seed < 6; ++seed) {
        const Simulation soldier = anim_in("opents", burning_keys, 120, text_of("\"seed\":{}", seed));
        World world = world_at(soldier, 1);
        CHECK(world.subject.as<Anim>()->position() == default_origin);
        for (int cell = 0; cell < 8; ++cell) {
            const Coord from = world.subject.as<Anim>()->position();
            const Coord goal = world.subject.as<Anim>()->run.goal;
            const auto way = std::ranges::find(ways, goal - from) - ways.begin();
            REQUIRE(way < 8);
            // 256 leptons are 14 moves and an arrival, and 362 are 20 and an arrival.
            for (int move = 0; move < (way % 2 == 0 ? 15 : 21); ++move, soldier.step(world)) {
                const Anim& anim = *world.subject.as<Anim>();
                CHECK(anim.stepper.delay == 0);
                CHECK(anim.stepper.stage == 6 * (7 - way) + (world.frame - 1) / 3 % 6);
                CHECK(std::abs(course_of(anim.position() - from).length - static_cast<float>(18 * move)) < 1.5);
            }
            CHECK(world.subject.as<Anim>()->position() == goal);
        }
        CHECK(world.subject.as<Anim>()->run.dying);
    }
}

TEST_CASE("he falls from stage 8R + 1 with a delay of 1, and is removed after the last shape before the shadows") {
    const Simulation soldier = anim_in("opents", burning_keys, 120);
    const Tick falls = frame_of_fall(soldier);
    CHECK(column(soldier, "shape", falls + 11).ends_with(" 49 50 51 52 53 54 55 56 57 58 59 -"));
    CHECK(world_at(soldier, falls).subject.as<Anim>()->stepper.delay == 1);
    CHECK(says(why_at(soldier, falls), "49 + 60 = 109"));
    CHECK(says(calculation(soldier, "anim-delay"), "have no effect"));
    CHECK(!motions_of(soldier.mod(), soldier.subject()).front().values_to_try());

    const std::vector<FrameRole> roles = frame_roles(soldier).front().roles;
    CHECK(std::ranges::count(roles, FrameRole::Healthy) == 59);
    CHECK(roles[48] == FrameRole::NeverDrawn);
    CHECK(roles[60] == FrameRole::Shadow);
}

TEST_CASE("RunningFrames=0 stops the game at once, and a missing file when his run ends") {
    CHECK(fault_of(anim_in("opents", "IsFlamingGuy=yes"), 9) == "divide-by-zero in 1");
    const Tick falls = frame_of_fall(anim_in("opents", burning_keys, 120));
    CHECK(fault_of(anim_in("opents", burning_keys, 0), 999) == text_of("missing-shape in {}", falls));
    CHECK(world_at(anim_in("opents-0.3", burning_keys, 0), 999).gone_in == falls);
}

}  // namespace tickscope::testing
