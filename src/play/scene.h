// From a world to the sprites that show it. Sprites are layered whole: there is no depth buffer and no lighting.
#pragma once

#include "scene/sprite_art.h"
#include "sim/simulation.h"

namespace tickscope {

// Everything but the ground.
Scene scene_of(const Simulation& simulation, const World& world, SpriteArt& art);

// The same on a ground that covers `view`.
Scene scene_on_ground(const Simulation& simulation, const World& world, SpriteArt& art, const Area& view);

// What the subject covers in its first `frames` game frames.
Area area_played(const Simulation& simulation, Tick frames, SpriteArt& art);

// A map position on the stage, measured from the subject's origin.
Pixel stage_pixel(const Setup& setup, Coord position);

// One frame of one of a type's files, alone, as the frame strip shows it.
std::optional<Sprite> thumbnail(const Mod& mod, TypeId type, const ShapeFile& file, ArtFrame frame, SpriteArt& art);

}  // namespace tickscope
