#include "ui/panels/camera.h"

namespace tickscope {

Camera Camera::fitting(const Area& area, const ImRect& box, float largest_scale) {
    const ImVec2 size(static_cast<float>(std::max(area.width(), 1)), static_cast<float>(std::max(area.height(), 1)));
    const float scale = std::min({box.GetWidth() / size.x, box.GetHeight() / size.y, largest_scale});
    return {ImVec2(static_cast<float>(area.least.x), static_cast<float>(area.least.y)) + size / 2,
            std::max(static_cast<int>(scale * ImGui::GetIO().DisplayFramebufferScale.x), 1)};
}

ImVec2 Camera::origin(const ImRect& box) const { return ImFloor(box.GetCenter() - centre * scale()); }

void draw_world(PanelContext& context, const Playback& playback, const Camera& camera, const ImRect& box) {
    const auto pixel_at = [&](ImVec2 corner) {
        const ImVec2 at = camera.in_art(box, corner);
        return Pixel{static_cast<int>(at.x), static_cast<int>(at.y)};
    };
    const Area view = Area{pixel_at(box.Min), pixel_at(box.Max)}.grown(2);
    const NewArt& fresh = context.state.new_art();
    SpriteArt& art = &playback == fresh.playback() ? fresh.art() : context.state.pictures().art();
    canvas().PushClipRect(box.Min, box.Max, true);
    context.sprites.add(canvas(), scene_on_ground(playback.simulation(), playback.world(), art, view),
                        camera.origin(box), camera.device_scale());
    canvas().PopClipRect();
}

}  // namespace tickscope
