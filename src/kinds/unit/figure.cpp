#include "kinds/unit/figure.h"
#include "kinds/unit/unit_script.h"
#include "kinds/weapon/launch.h"

namespace tickscope {

void draw_figure(Painter& painter, const Figure& figure, Pixel at) {
    const auto sprite_of = [&](std::int64_t frame) {
        return painter.art.sprite(figure.file, frame_within(figure.file, frame),
                                  {StandInShape::Figure, {}, figure.direction}, figure.palette);
    };
    if (const auto shadow = figure.has_shadow ? sprite_of(figure.frame + figure.file.frames / 2) : std::nullopt)
        painter.scene.push_back(shadow_sprite(shadow->picture, at));
    if (auto body = sprite_of(figure.frame)) {
        body->at = at;
        painter.scene.push_back(*body);
    }
}

void for_directions_shown(const Painter& painter, int direction,
                          const std::function<void(Pixel at, int turned_by)>& draw) {
    if (!painter.setup[all_directions_field]) return draw({}, 0);
    constexpr Leptons radius = 2 * leptons_per_cell;
    // From the top of the screen down.
    for (const int point : {7, 6, 0, 5, 1, 4, 2, 3})
        draw(project(offset_toward(point * compass_step, radius)), u8(point * compass_step - direction));
}

}  // namespace tickscope
