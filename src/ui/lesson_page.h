// The page while a lesson is open: the lesson beside a stage that plays its scenario.
#pragma once

#include "ui/panels/calculation_panel.h"
#include "ui/panels/frame_strip.h"
#include "ui/panels/lesson_panel.h"
#include "ui/panels/speeds_panel.h"
#include "ui/panels/stage.h"
#include "ui/panels/timeline_panel.h"
#include "ui/panels/top_bar.h"

namespace tickscope {

// How much larger everything is drawn for a projector of this size, in CSS pixels.
float presenter_scale(ImVec2 room);

class LessonPage {
public:
    void draw(LessonContext& lesson_context, TopBarState& bar);

private:
    void draw_scenario(LessonContext& lesson_context, ImRect box);
    void draw_beneath_stage(PanelContext& context, ImRect& box);

    LessonPanel lesson_;
    Stage stage_;
    FrameStrip strip_;
    TimelinePanel timeline_;
    SpeedsPanel speeds_{false};
    CalculationPanel calculation_;
    // As measured in the last redraw.
    float controls_height_ = 80, messages_height_ = 40;
};

}  // namespace tickscope
