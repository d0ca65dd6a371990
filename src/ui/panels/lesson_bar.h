// What surrounds a lesson: the menu of lessons, the bar above one, and the way through its steps.
#pragma once

#include "ui/panels/lesson_panel.h"
#include "ui/panels/top_bar.h"

namespace tickscope {

Button lessons_button(bool compact);
void draw_lessons_menu(PanelContext& context, const TopBarState& state, const Button& opener);
void draw_lesson_bar(LessonContext& lesson_context, TopBarState& state);
void draw_lesson_footer(LessonContext& lesson_context);

}  // namespace tickscope
