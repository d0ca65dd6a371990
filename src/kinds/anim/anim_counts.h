// An animation's stage count N, its loop end L, and its number of passes (docs/engine/animations.md, sections 1, 2 and
// 9). A DemandLoad type is taken to have been drawn before, so its zeros are already replaced.
#pragma once

#include "engine/profile.h"
#include "kinds/anim/anim_type.h"
#include "timing/halt.h"

namespace tickscope {

struct AnimCounts {
    int stages = 0;         // N
    ArtFrame loop_end = 0;  // L
    bool operator==(const AnimCounts&) const = default;
};

AnimCounts anim_counts(const Calc& calc, const AnimType& type, const Profile& engine);

// Where its shadows begin, if it has any: F div 2.
inline ArtFrame half_of(const ShapeFile& file) { return file.frames / 2; }

// Halts if creating an animation of this type, or switching to it, stops the game.
OrHalt<void> check_anim_file(const Calc& calc, const AnimType& type, const Profile& engine);

inline constexpr int endless_passes = 255;

int passes_at_creation(const Calc& calc, const AnimType& type, int multiplier);

}  // namespace tickscope
