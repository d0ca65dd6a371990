#include "lesson/lesson_support.h"

#include <doctest/doctest.h>

#include "support/files.h"

namespace tickscope::testing {

Json lesson_file(const std::string& path) { return parse_json(path, project_file(path)).value(); }

Lesson lesson_from(const Json& json) {
    Diagnostics warnings;
    auto lesson = read_lesson(json, "lesson.json", warnings);
    REQUIRE_MESSAGE(lesson.has_value(), to_text(lesson.error()));
    for (const Diagnostic& warning : warnings) FAIL_CHECK(to_text(warning));
    return std::move(*lesson);
}

Json fire_lesson(const std::string& keys, const Json& question, const Json& scenario) {
    Json step{{"title", "A fire"}, {"scenario", scenario}, {"question", question}};
    step["question"]["text"] = "Well?";
    return {{"version", 1},
            {"title", "Fire"},
            {"scenario",
             {{"files", {{"rules.ini", "[Animations]\n0=FIRE\n"}, {"art.ini", "[FIRE]\n" + keys}}},
              {"shapes", {{"FIRE", 8}}},
              {"subject", {{"kind", "anim"}, {"id", "FIRE"}}}}},
            {"steps", Json::array({step})}};
}

std::string refusal_of(const Json& json) {
    Diagnostics warnings;
    const auto lesson = read_lesson(json, "lesson.json", warnings);
    REQUIRE_FALSE(lesson.has_value());
    CHECK(lesson.error().place.file == "lesson.json");
    return lesson.error().message;
}

}  // namespace tickscope::testing
