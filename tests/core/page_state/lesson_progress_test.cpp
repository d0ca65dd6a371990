#include "page_state/lesson_progress.h"

#include <doctest/doctest.h>

#include "lesson/lesson_support.h"

namespace tickscope::testing {

TEST_CASE("the stage stands still until the answer is known") {
    LessonProgress progress(lesson_from(lesson_file("web/lessons/frames.json")), "", {});
    CHECK(progress.state().player().transport().playing);
    progress.apply(GoToStep{4});
    progress.state().apply(PassTime{1});
    CHECK(progress.hides_answer());
    REQUIRE(progress.state().player().selection() != nullptr);
    CHECK(progress.state().player().frame() == 0);
    progress.apply(SubmitAnswer{"3"});
    CHECK(progress.state().player().frame() == 21);
    progress.apply(GoToStep{1});
    progress.apply(GoToStep{4});
    CHECK_FALSE(progress.hides_answer());
    progress.apply(RestartLesson{});
    CHECK(progress.attempt_at(4)->phase() == Attempt::Phase::Predicting);
}

TEST_CASE("saved progress resumes at the same step, and in the middle of retracing") {
    const auto frames_lesson = [] { return lesson_from(lesson_file("web/lessons/frames.json")); };
    LessonProgress before(frames_lesson(), "", {});
    for (const LessonCommand& command :
         std::vector<LessonCommand>{GoToStep{1}, SubmitAnswer{"0.2"}, GoToStep{2}, SubmitAnswer{"2"}, GiveUp{},
                                    GoToStep{3}, SubmitAnswer{"soon"}, SubmitAnswer{"9"}, SubmitAnswer{"6"}})
        before.apply(command);
    LessonProgress after(frames_lesson(), "", {});
    for (const char* damaged : {"", "[", "7", R"({"step":99,"moves":[["=1"],3,[4,""],[],[],[],[],["=1"]]})"}) {
        after.resume(damaged);
        CHECK(after.step_index() == 0);
        CHECK(after.score().empty());
    }
    after.resume(before.saved());
    CHECK(after.step_index() == 3);
    CHECK(after.attempt()->phase() == Attempt::Phase::Retracing);
    CHECK(after.attempt()->lines_shown() == 1);
    CHECK(after.attempt_at(2)->phase() == Attempt::Phase::Answered);
    CHECK(after.score() == "You got 1 of 3 predictions right.");
}

TEST_CASE("the first example has no warnings, and one about a fault has its own") {
    PageState state;
    state.apply(CheckMod{});
    CHECK(count_with(state.findings().all(), Severity::Note) == std::ssize(state.findings().all()));
    const auto& examples = state.opener().examples();
    const auto overlap = std::ranges::find(examples, "Damaged idle overlaps", &Example::title);
    state.apply(OpenExample{static_cast<std::size_t>(overlap - examples.begin())});
    state.apply(CheckMod{});
    CHECK(count_with(state.findings().all(), Severity::Warning) > 0);
}

TEST_CASE("a presenter reveals the question, then each line, then the next step, and can go back the same way") {
    LessonProgress progress(lesson_from(lesson_file("web/lessons/frames.json")), "", {});
    progress.apply(SetPresenting{true});
    const auto shown = [&] {
        return text_of("{}{}", progress.step_index(),
                       progress.shows_question() ? text_of("?{}", progress.attempt()->lines_shown()) : "");
    };
    std::vector<std::string> expected{"0", "1", "1?0", "1?1", "1?2", "1?3", "2"};
    for (const std::string& each : expected) {
        CHECK(shown() == each);
        if (each != expected.back()) progress.apply(PresentNext{});
    }
    std::ranges::reverse(expected);
    for (const std::string& each : expected) {
        CHECK(shown() == each);
        progress.apply(PresentPrevious{});
    }
}

}  // namespace tickscope::testing
