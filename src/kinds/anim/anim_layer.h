// Where an animation comes in the order of drawing (docs/engine/animations.md, section 7; other-engines.md, section 2).
#pragma once

#include "kinds/anim/anim_type.h"

namespace tickscope {

// From back to front. Only Ground is sorted within itself.
enum class AnimLayer { Underground, Surface, Ground, Air, Top };
inline constexpr Names<AnimLayer, 5> anim_layer_names{"underground", "surface", "ground", "air", "top"};

// For one that is not attached to an object, which always puts it on the ground.
inline AnimLayer layer_of(const AnimType& type) {
    return anim_layer_names.find(*type.layer).value_or(*type.surface ? AnimLayer::Ground : AnimLayer::Air);
}

// `given` is its creator's, such as a structure's ActiveAnimZAdjust.
inline int depth_bias(const AnimType& type, int given) { return given != 0 ? given : *type.z_adjust; }

}  // namespace tickscope
