// What an actor draws itself with: the art, the place of things on the stage, and the scene to add sprites to.
#pragma once

#include "scene/sprite_art.h"

namespace tickscope {

class FieldValues;  // sim/script_field.h

constexpr Area largest_view{{-1024, -768}, {1024, 768}};

// Whatever strays far is kept at a distance at which adding pixels cannot overflow.
Pixel limited_pixel(std::int64_t x, std::int64_t y);

// Turns map positions into pixels measured from the subject's origin.
class StageProjection {
public:
    explicit StageProjection(Coord origin) : origin_(project({origin.x, origin.y, 0})) {}

    Pixel pixel_of(Coord position) const;
    Pixel ground_below(Coord position) const { return pixel_of({position.x, position.y, 0}); }

private:
    Pixel origin_;
};

struct Painter {
    const Mod& mod;
    const FieldValues& setup;
    SpriteArt& art;
    Scene& scene;
    StageProjection stage;
    int detail;  // The player's setting, from 0 to 2.
    Tick frame;
};

}  // namespace tickscope
