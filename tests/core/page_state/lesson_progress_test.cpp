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
