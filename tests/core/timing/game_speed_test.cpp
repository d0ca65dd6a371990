// docs/engine/game-speed.md.

#include "support/subjects.h"
#include "timing/rescale.h"
#include "timing/stepper.h"

namespace tickscope::testing {

TEST_CASE("each mode has its own table of frame rates") {
    const std::pair<RateTable, std::array<double, 6>> tables[]{
        {RateTable::Campaign, {60, 45, 30, 20, 15, 10}},
        {RateTable::Multiplayer, {45, 30, 20, 15, 12, 10}},
        {RateTable::Original, {62.5, 31.25, 62.5 / 3, 15.625, 12.5, 62.5 / 6}}};
    for (const auto& [table, rates] : tables) {
        for (GameSpeed speed = 1; speed <= 6; ++speed) {
            CHECK(frame_rate(default_profile(), speed, table).per_second == rates[speed - 1]);
            CHECK_FALSE(frame_rate(default_profile(), speed, table).assumed);
        }
    }
    CHECK(describe_speed(default_profile(), 3, RateTable::Campaign) == "3 Medium, 30 frames/s");
    CHECK(frame_rate(default_profile(), 3, 12.5).per_second == 12.5);
}

TEST_CASE("retail and Vinifera have the rates of ts-patches") {
    for (const char* name : {"retail", "vinifera"}) {
        const Profile& engine = *profile_called(name);
        CHECK(engine.campaign_rates == FrameRates{uncapped, 60, 45, 30, 20, 15, 10});
        CHECK(engine.multiplayer_rates == FrameRates{60, 55, 45, 40, 30, 20, 15});
        CHECK(describe_speed(engine, 1, RateTable::Campaign) == "1 Faster, 60 frames/s (really 62.5)");
    }
}

TEST_CASE("speeds 0 and 7 are uncapped, except in multiplayer") {
    for (const GameSpeed speed : {0, 7}) {
        CHECK(frame_rate(default_profile(), speed, RateTable::Campaign).assumed);
        CHECK(frame_rate(default_profile(), speed, RateTable::Original).assumed);
        CHECK(says(describe_speed(default_profile(), speed, RateTable::Campaign), "assumed (uncapped)"));
        CHECK(frame_rate(default_profile(), speed, RateTable::Multiplayer).per_second == 60);
        CHECK_FALSE(frame_rate(default_profile(), speed, RateTable::Multiplayer).assumed);
    }
    CHECK(frame_rate(default_profile(), 8, RateTable::Multiplayer).assumed);
    CHECK(frame_rate(default_profile(), -1, RateTable::Multiplayer).assumed);
}

TEST_CASE("the rescale looks up delays 1 to 4 and computes the rest") {
    const std::pair<Ticks, std::array<Ticks, 8>> rows[]{
        {0, {0, 0, 0, 0, 0, 0, 0, 0}},     {1, {2, 2, 1, 1, 1, 1, 1, 1}},       {2, {3, 3, 3, 2, 2, 2, 1, 1}},
        {3, {5, 4, 4, 3, 3, 2, 2, 1}},     {4, {7, 6, 5, 4, 4, 4, 3, 2}},       {5, {40, 20, 13, 10, 8, 6, 5, 5}},
        {6, {48, 24, 16, 12, 9, 8, 6, 6}}, {8, {64, 32, 21, 16, 12, 10, 9, 8}}, {15, {120, 60, 40, 30, 24, 20, 17, 15}},
    };
    for (const auto& [delay, by_speed] : rows) {
        for (GameSpeed speed = 0; speed < 8; ++speed) CHECK(rescale(silently, delay, speed).value() == by_speed[speed]);
    }
}

TEST_CASE("a negative delay, or a short one at a speed outside 0 to 7, is unpredictable") {
    for (const auto& [delay, speed] : {std::pair{-1, 3}, {1, 8}, {4, 100}, {4, -1}, {1, -5}}) {
        const auto result = rescale(silently, delay, speed);
        REQUIRE_FALSE(result.has_value());
        CHECK(result.error().kind == HaltKind::Unpredictable);
    }
}

TEST_CASE("at speed -1 a long delay stops the game, and below that it turns negative or 0") {
    CHECK(rescale(silently, 5, -1).error().kind == HaltKind::DivideByZero);
    CHECK(rescale(silently, 0, -1).value() == 0);
    CHECK(rescale(silently, 5, -2).value() == -40);
    CHECK(rescale(silently, 5, -100).value() == 0);
    CHECK(rescale(silently, 5, 9).value() == 4);
}

TEST_CASE("the stepper first steps a whole delay after its start, and never catches up") {
    Stepper stepper;
    stepper.start(3, 1);
    CHECK_FALSE(stepper.poll(3));
    CHECK(stepper.poll(4));
    CHECK(stepper.poll(100));
    CHECK_FALSE(stepper.poll(102));
    CHECK(stepper.stage == 2);
}

TEST_CASE("restarting the stepper loses the time waited and keeps the stage") {
    Stepper stepper{.stage = 7};
    stepper.start(3, 0);
    stepper.start(3, 2);
    CHECK_FALSE(stepper.poll(4));
    CHECK(stepper.poll(5, -1));
    CHECK(stepper.stage == 6);
}

TEST_CASE("a delay of 0 never steps, and a negative one steps at every poll") {
    Stepper held;
    Stepper hurried;
    held.start(0, 0);
    hurried.start(-5, 0);
    for (Tick frame = 1; frame <= 10; ++frame) {
        CHECK_FALSE(held.poll(frame));
        CHECK(hurried.poll(frame));
    }
}

}  // namespace tickscope::testing
