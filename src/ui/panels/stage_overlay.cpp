#include "ui/panels/stage_overlay.h"

namespace tickscope {

ImVec2 arrow_direction(std::string_view key) {
    return {(key == "ArrowRight" ? 1.0F : 0.0F) - (key == "ArrowLeft" ? 1.0F : 0.0F),
            (key == "ArrowDown" ? 1.0F : 0.0F) - (key == "ArrowUp" ? 1.0F : 0.0F)};
}

void draw_caption(ImVec2 at, ImVec2 align, std::string_view words, ImU32 colour, float most_width) {
    const ImVec2 size = ImMin(measure(words, Font::Small), {most_width - 16, FLT_MAX}) + ImVec2(16, 8);
    const ImRect box(ImFloor(at - size * align), ImFloor(at - size * align) + size);
    canvas().AddRectFilled(box.Min, box.Max, with_alpha(stage_theme().page, 0.72F), rounding);
    draw_text(box.Min + ImVec2(8, 4), words, Font::Small, colour, size.x - 16);
}

}  // namespace tickscope
