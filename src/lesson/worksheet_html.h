// A lesson on paper: a worksheet, and its answer key on a page of its own.
#pragma once

#include "lesson/lesson.h"

namespace tickscope {

// A whole HTML document with no scripts. Everything from the lesson is escaped.
std::string worksheet_html(const Lesson& lesson);

}  // namespace tickscope
