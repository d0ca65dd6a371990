// How a running animation is drawn and recorded, by itself or as part of something else (docs/engine/animations.md,
// section 7).
#pragma once

#include "kinds/anim/anim.h"
#include "scene/painter.h"
#include "sim/tracks.h"

namespace tickscope {

ShownPicture anim_picture(const Simulation& simulation, const Anim& anim);
// Without the place, ID and offset, which whoever holds it knows.
ActorPart anim_part(const Simulation& simulation, const Anim& anim, bool in_a_slot);

// An attached one gives the place for its stand-in, which has no place of its own in a canvas.
void draw_anim(Painter& painter, const Anim& anim, Pixel at,
               std::optional<Pixel> attached_stand_in_place = std::nullopt);

void record_anim(TrackRecorder& recorder, int track, const Anim& anim, const Anim* before);

}  // namespace tickscope
