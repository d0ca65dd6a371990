// What the things that lie over a stage have in common.
#pragma once

#include "ui/widgets/widgets.h"

namespace tickscope {

// One step right and down for an arrow key, and none for any other.
ImVec2 arrow_direction(std::string_view key);

// `align` is the point of the caption that lies at `at`, from 0 (left, top) to 1 (right, bottom).
void draw_caption(ImVec2 at, ImVec2 align, std::string_view words, ImU32 colour, float most_width);

}  // namespace tickscope
