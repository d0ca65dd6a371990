#include <doctest/doctest.h>

#include "lesson/lesson_support.h"
#include "lesson/worksheet_html.h"

namespace tickscope::testing {
namespace {

std::string answers_in(const std::string& path) {
    std::vector<std::string> answers;
    for (const LessonStep& step : lesson_from(lesson_file(path)).steps)
        answers.push_back(step.answer ? step.answer->text() : "-");
    return joined(answers, " | ");
}

}  // namespace

// Worked from docs/engine: game-speed.md 1 and 2, animations.md, structures.md 5 and 6, particles.md.
TEST_CASE("the built-in lessons have the answers that the engine pages give") {
    CHECK(answers_in("web/lessons/frames.json") == "- | 0.2 s | 6 game frames | 0.6 s | 3 | -");
    CHECK(answers_in("web/lessons/rate.json") == "3 game frames | 4 game frames | 4 game frames | 1 game frame | 0");
    CHECK(answers_in("web/lessons/normalized.json") == "- | 18 game frames | 0.6 s | 1 s | 10 game frames | -");
    CHECK(answers_in("web/lessons/states.json") == "- | active | aux1 | aux2 | idle");
    CHECK(answers_in("web/lessons/damage.json") == "- | 7 pictures | 9 | 2 | 1");
    CHECK(answers_in("web/lessons/byte.json") == "5 game frames | 101 game frames | -5 game frames | yes | no");
    // weapons.md 2 and 3: 20 + 1; (7 + 7 + 9) / 3; 8 + 21; 21 / 10.
    CHECK(answers_in("web/lessons/rof.json") == "- | 21 game frames | 7.67 game frames | 29 game frames | 2.1 s");
}

TEST_CASE("a built-in lesson has spoken of each key before it gives its value") {
    for (const char* name : built_in_lesson_names) {
        std::string told;
        for (const LessonStep& step : lesson_from(lesson_file(text_of("web/lessons/{}.json", name))).steps) {
            for (const Paragraph& paragraph : step.text) told += paragraph.text;
            for (const std::string& given : step.given) {
                const std::string key = given.substr(0, given.find_first_of("= "));
                if (lower(key) != key) CHECK_MESSAGE(told.contains(key), step.title, ": ", given);
            }
        }
    }
}

TEST_CASE("INI text with no section header is refused, and a key above the first header is warned of") {
    Json json = fire_lesson("Rate=180", {{"of", "anim-delay"}});
    json["steps"].push_back(json["steps"][0]);
    for (const Json& text : {Json("Rate=100"), Json{"FIRE", "Rate=100"}, Json{"[FIRE", "Rate=100"}}) {
        json["steps"][1]["scenario"]["files"]["art.ini"] = text;
        CHECK(refusal_of(json).starts_with("step 2: scenario.files.art.ini has no section header above \"Rate=100\""));
    }
    json["steps"][1]["scenario"]["files"]["art.ini"] = "Rate=100\n[FIRE]\nLoopCount=-1\n";
    Diagnostics warnings;
    REQUIRE(read_lesson(json, "a.json", warnings));
    REQUIRE_FALSE(warnings.empty());
    CHECK(warnings[0].message.starts_with("step 2: scenario.files.art.ini has no section header"));
    json["steps"][1]["scenario"]["files"]["art.ini"] = "; Rate=1\nMy fire\n[FIRE]\nRate=100\n";
    CHECK(lesson_from(json).steps[1].answer->value() == Value(9.0));
}

TEST_CASE("each question that is offered for a step can be asked, and has the answer that was shown") {
    for (const char* name : built_in_lesson_names) {
        Json json = lesson_file(text_of("web/lessons/{}.json", name));
        const auto possible = questions_for(json["scenario"], 5);
        REQUIRE(possible);
        REQUIRE(possible->size() > 2);
        json["steps"] = Json::array();
        for (const auto& [question, result, answer] : *possible) {
            Json asked{{"text", question.text}, {"ask", ask_names[question.ask]}, {"of", question.of}};
            if (question.ask == Ask::Trace) asked["frame"] = question.frame;
            json["steps"].push_back({{"title", result}, {"question", asked}});
        }
        const Lesson lesson = lesson_from(json);
        for (std::size_t index = 0; index < possible->size(); ++index)
            CHECK(lesson.steps[index].answer->text() == (*possible)[index].answer);
    }
}

TEST_CASE("a lesson of version 1 opens whole") {
    const Lesson lesson = lesson_from(lesson_file("tests/data/version-1/lesson.json"));
    CHECK(answers_in("tests/data/version-1/lesson.json") == "- | 10 game frames | 0.5 s | 2 | yes");
    CHECK(lesson.about == "Every field of version 1.");
    REQUIRE(lesson.steps[0].text.size() == 2);
    CHECK(lesson.steps[0].text[1].is_fixed_width);
    CHECK(lesson.steps[0].text[1].text == "delay = 900 / Rate\nthen rescale");
    CHECK(lesson.steps[0].scenario.view == "speeds");
    CHECK(lesson.steps[1].after[0].text == "It is 10 game frames, not 5.");
}

TEST_CASE("an answer follows the scenario, and one typed into the lesson is ignored") {
    Diagnostics warnings;
    const auto lesson =
        read_lesson(fire_lesson("Rate=180", {{"of", "anim-delay"}, {"answer", 99}}), "a.json", warnings);
    CHECK(lesson->steps[0].answer->value() == Value(5.0));
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].message.starts_with("step 1: question.answer is ignored"));
}

TEST_CASE("the givens are the lines that the working reads") {
    const Lesson lesson = lesson_from(fire_lesson("Rate=180\nNormalized=yes\nTranslucent=yes", {{"of", "anim-delay"}},
                                                  {{"events", {{{"frame", 9}, {"do", "freeze"}}}}}));
    CHECK(joined(lesson.steps[0].given, "; ") ==
          "Rate=180; Normalized=yes; GameSpeed 3 Medium, 30 frames/s; game frame 9: freeze");
    CHECK(joined(lesson_from(fire_lesson("Rate=180", {{"of", "anim-delay"}})).steps[0].given, "; ") == "Rate=180");
}

TEST_CASE("a step that was made without its art says that it assumes the count") {
    const Lesson lesson = lesson_from(fire_lesson("Rate=180", {{"of", "anim-length"}}, {{"assumed_shapes", {"FIRE"}}}));
    CHECK(lesson.steps[0].given.back() == "some counts of pictures are assumed");
}

TEST_CASE("an answer in seconds goes by the scenario's frame rate") {
    const Lesson lesson =
        lesson_from(fire_lesson("Rate=180", {{"ask", "seconds"}, {"of", "anim-delay"}}, {{"mode", "original"}}));
    CHECK(lesson.steps[0].answer->text() == "0.24 s");  // 5 game frames of 48 ms.
    CHECK(worksheet_html(lesson).contains("0.24 s"));
}

TEST_CASE("a slip in a lesson's INI text is reported with its step") {
    Diagnostics warnings;
    REQUIRE(read_lesson(fire_lesson("rate=180", {{"of", "anim-delay"}}), "a.json", warnings));
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].message.starts_with("step 1: art.ini:2"));
}

TEST_CASE("a question with no definite answer is refused, with what could be asked instead") {
    const auto refusal = [](const std::string& keys, const Json& question, const Json& scenario = Json::object()) {
        return refusal_of(fire_lesson(keys, question, scenario));
    };
    CHECK(refusal("Rate=180", {{"of", "delay"}}) ==
          "step 1: question asks for the calculation \"delay\", but its subject has only anim-delay, anim-length, "
          "palette");
    CHECK(refusal("LoopCount=-1", {{"of", "anim-length"}}).contains("It loops for ever"));
    CHECK(refusal("Rate=180", {{"ask", "trace"}, {"of", "picture"}, {"frame", 1}}).contains("stage, shape"));
    CHECK(refusal("Rate=900", {{"ask", "trace"}, {"of", "shape"}, {"frame", 50}}).contains("the subject is removed"));
    CHECK(refusal("Rate=180", {{"ask", "trace"}, {"of", "shape"}}) == "step 1: question.frame is missing");
    CHECK(refusal("Rate=300\nNormalized=yes", {{"ask", "stops"}}, {{"speed", 8}}).contains("no definite answer"));
    CHECK(refusal("Rate=180", {{"of", "anim-delay"}}, {{"subject", {{"kind", "anim"}, {"id", "FIR"}}}})
              .ends_with("Did you mean FIRE?"));
}

TEST_CASE("a lesson that is not whole is refused by its field, and a newer one by its version") {
    const Json whole = fire_lesson("Rate=180", {{"of", "anim-delay"}});
    const auto with = [&](const char* field, const Json& value) {
        Json changed = whole;
        changed[field] = value;
        return refusal_of(changed);
    };
    CHECK(with("version", 2).contains("Use a newer Tickscope"));
    CHECK(with("title", " ") == "title is empty");
    CHECK(with("steps", Json::array()) == "steps is empty");
    CHECK(with("steps", {3}).starts_with("step 1: it must be an object"));
    CHECK(with("steps", Json(101, whole["steps"][0])) == "steps has more than the limit of 100 steps");
    CHECK(with("scenario", nullptr) == "step 1: scenario.files is missing");
    CHECK(refusal_of(Json::array()).starts_with("a lesson must be an object"));
}

TEST_CASE("a worksheet holds no answer before its key, and the lesson's text stays text") {
    Json json = fire_lesson("Rate=7", {{"of", "anim-delay"}});
    json["title"] = "</title><script>alert(1)</script>";
    json["steps"][0]["text"] = {"<img src=x onerror=alert(1)> {} %s \x1b[2J", "    a < b && c"};
    json["steps"][0]["after"] = "So: {answer}";
    const std::string html = worksheet_html(lesson_from(json));
    const std::size_t key = html.find("Answer key");
    CHECK(html.find("128 game frames") > key);
    CHECK(html.contains("<p>So: 128 game frames</p>"));
    CHECK(html.contains("<p>&lt;img src=x onerror=alert(1)&gt; {} %s  [2J</p>"));
    CHECK(html.contains("<pre>a &lt; b &amp;&amp; c</pre>"));
    CHECK_FALSE(html.contains("<script"));
}

}  // namespace tickscope::testing
