// Answers the lesson maker (web/src/lesson-maker), which is only a form: scenarios and answers come from here.
#pragma once

#include "lesson/lesson.h"
#include "page_state/page_state.h"

namespace tickscope {

// What is on the stage, as a step's scenario, and the game frame that it is paused in.
Result<Json> stage_for_maker(const PageState& state);
// The questions that a step could ask, with their answers.
Result<Json> questions_for_maker(const Json& step_scenario, Tick frame);
// Has the browser copy the lesson's "link", or save its "file" or "worksheet".
void hand_out_for_maker(std::string_view form, const Lesson& lesson, const Json& source);

}  // namespace tickscope
