// What surrounds a lesson: the menu of lessons, the bar above one, and the way through its steps.
#pragma once

#include "ui/panels/lesson_panel.h"
#include "ui/panels/top_bar.h"

namespace tickscope {

void draw_lessons_menu(PanelContext& context, const TopBarState& state, bool compact);
void draw_lesson_bar(LessonContext& lesson_context, TopBarState& state);
void draw_lesson_footer(LessonContext& lesson_context);

}  // namespace tickscope
