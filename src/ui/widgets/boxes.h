// Dividing the screen into rectangles.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

namespace tickscope {

inline constexpr ImGuiWindowFlags unscrolled = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// Each takes a strip off one side of `box`, and gives the strip.
inline ImRect cut_top(ImRect& box, float height) {
    box.Min.y += height;
    return {box.Min - ImVec2(0, height), {box.Max.x, box.Min.y}};
}

inline ImRect cut_left(ImRect& box, float width) {
    box.Min.x += width;
    return {box.Min - ImVec2(width, 0), {box.Min.x, box.Max.y}};
}

inline ImRect cut_bottom(ImRect& box, float height) {
    box.Max.y -= height;
    return {{box.Min.x, box.Max.y}, box.Max + ImVec2(0, height)};
}

inline ImRect cut_right(ImRect& box, float width) {
    box.Max.x -= width;
    return {{box.Max.x, box.Min.y}, box.Max + ImVec2(width, 0)};
}

inline ImRect rest_of_pane() {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    return {at, at + ImMax(ImGui::GetContentRegionAvail(), {1, 1})};
}

}  // namespace tickscope
