// How long each stage of an animation lasts (docs/engine/animations.md, sections 1 and 2).
#pragma once

#include "base/random.h"
#include "engine/profile.h"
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

DelayRange random_delay_range(const AnimType& type, const Profile& engine);

// Whether it has a range to pick from, and plays more than one pass at the pace that it picks.
bool keeps_one_pick_through_loops(const AnimType& type, const Profile& engine);

// Whether RandomRate holds a -1 that the engine leaves as it is, instead of making it a delay.
bool has_unconverted_rate(const AnimType& type, const Profile& engine);

// Before any rescale.
Ticks written_anim_delay(const Calc& calc, const AnimType& type, const Profile& engine, Pick pick, Random& random);

// Chosen at creation and at each switch through Next, and at no other time.
OrHalt<Ticks> anim_delay(const Calc& calc, const AnimType& type, const Profile& engine, GameSpeed speed, Pick pick,
                         Random& random);

// For a type that has a damage timer. It is never rescaled.
Ticks damage_delay(const Calc& calc, const AnimType& type);

}  // namespace tickscope
