#include "lesson/attempt.h"

#include <doctest/doctest.h>

#include "lesson/lesson_support.h"
#include "lesson/prediction.h"

namespace tickscope::testing {
namespace {

using Phase = Attempt::Phase;

// 900 / 100 = 9; rescaled; 8 × 9 / 7 = 10; 10 frames a second; 1 s.
Lesson slow_fire() {
    return lesson_from(
        fire_lesson("Rate=100\nNormalized=yes", {{"ask", "seconds"}, {"of", "anim-delay"}}, {{"speed", 6}}));
}

std::optional<double> number_typed(std::string_view typed, double expected, Unit unit = Unit::None) {
    const auto value = read_prediction(typed, expected, unit);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

}  // namespace

TEST_CASE("a prediction is read as people write numbers") {
    for (const char* typed :
         {"0.25", ".25", "0,25", " 1/4 ", "1 / 4 s", "0.25s", "250 ms", "0.25 seconds.", "\u00A00.25"})
        CHECK_MESSAGE(number_typed(typed, 0.25, Unit::Seconds) == 0.25, typed);
    for (const char* typed : {"-5", "−5", "- 5", "-5 frames", "-5.0"})
        CHECK_MESSAGE(number_typed(typed, -5) == -5, typed);
    CHECK(number_typed("1,280", 1280) == 1280);
    CHECK(number_typed("1,280", 1.28) == 1.28);
    for (const char* typed : {"", "five", "1/0", "4 or 5", "1e5", "nan", "1.2.3", "-", "99999999999999999999"})
        CHECK_MESSAGE(!number_typed(typed, 5), typed);
}

TEST_CASE("a whole answer must be exact, and any other right to two figures") {
    CHECK(agrees(4.0, 4.0));
    CHECK_FALSE(agrees(4.01, 4.0));
    CHECK(agrees(0.27, 8.0 / 30));
    CHECK(agrees(0.26, 8.0 / 30));
    CHECK_FALSE(agrees(0.3, 8.0 / 30));
    CHECK_FALSE(agrees(0.21, 0.2));
    CHECK(agrees("Idle", "idle"));
    CHECK_FALSE(agrees("aux1", "aux2"));
}

TEST_CASE("a right prediction shows the whole working, and an unreadable one shows nothing") {
    const Lesson lesson = slow_fire();
    Attempt attempt(*lesson.steps[0].answer);
    CHECK_FALSE(attempt.offer("no idea"));
    CHECK(attempt.phase() == Phase::Predicting);
    CHECK(attempt.verdict().empty());
    REQUIRE(attempt.offer("1"));
    CHECK(attempt.lines_shown() == 5);
    CHECK(attempt.verdict() == "Right: 1 s.");
    CHECK_FALSE(attempt.slip());
}

TEST_CASE("a wrong prediction is retraced to the line where it went astray") {
    const Lesson lesson = slow_fire();
    Attempt attempt(*lesson.steps[0].answer);
    REQUIRE(attempt.offer("1.03"));
    CHECK(attempt.phase() == Phase::Retracing);
    CHECK(attempt.lines_shown() == 0);
    CHECK_FALSE(attempt.verdict().contains("1 s"));
    REQUIRE(attempt.offer("9"));
    CHECK(attempt.lines_shown() == 2);

    SUBCASE("by keeping the fraction") {
        REQUIRE(attempt.offer("10.29"));
        CHECK(attempt.verdict() == "Not 1.03 s: the answer is 1 s. It went astray at step 3 of the working.");
    }
    SUBCASE("or only in the last division") {
        REQUIRE(attempt.offer("10"));
        REQUIRE(attempt.offer("10"));
        CHECK(attempt.slip()->line == 4);
    }
    SUBCASE("or to the line that the learner asks to see") {
        attempt.give_up();
        CHECK(attempt.slip()->line == 2);
    }
    CHECK(attempt.phase() == Phase::Answered);
}

TEST_CASE("a prediction that an earlier line gives has stopped short of the next") {
    const Lesson lesson = lesson_from(lesson_file("web/lessons/byte.json"));
    const Answer& answer = *lesson.steps[2].answer;
    Attempt attempt(answer);
    REQUIRE(attempt.offer("251"));
    CHECK(answer.working[attempt.slip()->line].step.title == "Store it in one byte");
    CHECK(attempt.slip()->stopped_short);
}

TEST_CASE("a wrong state is traced to the change that the learner missed") {
    const Lesson lesson = lesson_from(lesson_file("web/lessons/states.json"));
    const Answer& answer = *lesson.steps[2].answer;
    Attempt attempt(answer);
    REQUIRE(attempt.offer("active"));
    // Ordered in frame 10, and (5 − 1) × 4 frames long.
    CHECK(answer.working[attempt.slip()->line].step.title == "From game frame 26");
}

}  // namespace tickscope::testing
