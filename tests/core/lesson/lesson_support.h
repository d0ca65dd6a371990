// Lessons for tests: the built-in ones, and small ones around a single question.
#pragma once

#include "lesson/lesson.h"

namespace tickscope::testing {

inline constexpr std::array built_in_lesson_names{"frames", "rate", "normalized", "states", "damage", "byte", "rof"};

Json lesson_file(const std::string& path);
Lesson lesson_from(const Json& json);

// One step on the animation [FIRE] of 8 pictures, whose art section holds `keys`.
Json fire_lesson(const std::string& keys, const Json& question, const Json& scenario = Json::object());

// The message with which it is refused.
std::string refusal_of(const Json& json);

}  // namespace tickscope::testing
