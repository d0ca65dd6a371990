// How long each stage of an animation lasts (docs/engine/animations.md, sections 1 and 2).
#pragma once

#include "base/random.h"
#include "kinds/anim/anim_type.h"
#include "timing/halt.h"

namespace tickscope {

// How a scenario settles a random pick between two bounds.
enum class Pick { Low, High, Random };
inline constexpr Names<Pick, 3> pick_names{"low", "high", "random"};

int pick_between(Pick pick, Random& random, int a, int b);

Ticks delay_for_rate(int rate);

struct DelayRange {
    Ticks low = 0, high = 0;
    bool in_use() const { return high > 0; }
};

DelayRange random_delay_range(const AnimType& type);

// Before any rescale.
Ticks written_anim_delay(const Calc& calc, const AnimType& type, Pick pick, Random& random);

// Chosen at creation and at each switch through Next, and at no other time.
OrHalt<Ticks> anim_delay(const Calc& calc, const AnimType& type, GameSpeed speed, Pick pick, Random& random);

}  // namespace tickscope
