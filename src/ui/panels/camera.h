// Where a scene lies in a box on screen. The zoom is a whole number of device pixels, so pixel art stays crisp.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

struct Camera {
    ImVec2 centre;  // The art pixel in the middle of the box.
    int zoom = 1;
    int shrink = 1;  // Only for a view too small to hold the subject at a zoom of 1.

    static Camera fitting(const Area& area, const ImRect& box, float largest_scale);

    float device_scale() const { return static_cast<float>(zoom) / static_cast<float>(shrink); }
    // Dear ImGui's units for each art pixel.
    float scale() const { return device_scale() / ImGui::GetIO().DisplayFramebufferScale.x; }
    ImVec2 origin(const ImRect& box) const;
    ImVec2 on_screen(const ImRect& box, Pixel at) const {
        return origin(box) + ImVec2(static_cast<float>(at.x), static_cast<float>(at.y)) * scale();
    }
    ImVec2 in_art(const ImRect& box, ImVec2 at) const { return (at - origin(box)) / scale(); }
};

// The world on its ground, filling the box.
void draw_world(PanelContext& context, const Playback& playback, const Camera& camera, const ImRect& box);

}  // namespace tickscope
