// A lesson's text: reading it, working out its answers, printing it, and answering it rightly and wrongly.
#include "fuzz/targets/mutators.h"
#include "fuzz/targets/seeds.h"
#include "lesson/attempt.h"
#include "lesson/prediction.h"
#include "lesson/worksheet_html.h"

namespace tickscope::fuzz {
namespace {

void try_answering(const LessonStep& step) {
    const Answer& answer = *step.answer;
    expect(answer.working.back().gives.has_value(), "the working ends in the answer");
    Attempt presented(answer);
    for (std::size_t line = 0; line < answer.working.size(); ++line) presented.reveal_line();
    expect(presented.verdict().contains(answer.text()), "revealing every line gives the answer");

    // The title stands in for whatever a learner might type.
    Attempt attempt(answer);
    for (std::size_t line = 0; line <= answer.working.size(); ++line) {
        if (!attempt.offer(step.title)) expect(attempt.offer("123456.5").has_value(), "a number can be offered");
    }
    expect(attempt.phase() == Attempt::Phase::Answered, "retracing comes to an end");
    const auto& slip = attempt.slip();
    expect(!slip || (!attempt.is_right() && !agrees(*slip->got, *answer.working[slip->line].gives)),
           "only a line that the learner got wrong is blamed");
}

void run_lesson(std::string_view text) {
    Diagnostics warnings;
    const auto lesson =
        parse_json("a.json", text).and_then([&](const Json& json) { return read_lesson(json, "a.json", warnings); });
    if (!lesson) return expect(!lesson.error().message.empty(), "a refusal gives its cause");
    for (const LessonStep& step : lesson->steps) {
        expect(step.question.has_value() == step.answer.has_value(), "every question has an answer");
        if (step.answer) try_answering(step);
    }
    const std::string html = worksheet_html(*lesson);
    expect(!html.contains("<script") && !html.contains("<img") && !html.contains('\x1B'), "its text stays text");
}

// One step at a time, which is several times as quick to try.
Inputs lesson_seeds() {
    Inputs seeds{bytes_at("tests/data/version-1/lesson.json")};
    for (const std::string& text : files_in("web/lessons", "json")) {
        Json lesson = parse_json("", text).value();
        for (const Json& step : std::exchange(lesson["steps"], {})) {
            lesson["steps"] = Json::array({step});
            seeds.push_back(json_text(lesson));
        }
    }
    return seeds;
}

Inputs lesson_words() {
    Inputs words{"{answer}", "    ",        "<script>",    "<img ", "\x1B",  "1/3",
                 "0,5 ms",   "anim-length", "flame-reach", "delay", "stage", "type"};
    words.insert(words.end(), ask_names.words.begin(), ask_names.words.end());
    std::ranges::copy(scenario_words(), std::back_inserter(words));
    return words;
}

std::string mutate_lesson_text(const std::string& input, Random& random, ByteMutator mutate_bytes) {
    return random.between(0, 7) == 0 ? mutate_bytes(input) : mutate_json(input, random, mutate_bytes);
}

const Target lesson_target({.name = "lesson",
                            .run = run_lesson,
                            .seeds = lesson_seeds,
                            .dictionary = lesson_words,
                            .mutate = mutate_lesson_text});

}  // namespace
}  // namespace tickscope::fuzz
