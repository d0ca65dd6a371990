// Adjusts a delay for the game speed (docs/engine/game-speed.md, section 2).
#pragma once

#include "timing/halt.h"

namespace tickscope {

// From this delay up the game uses a formula; below it, a table that barely changes anything.
inline constexpr Ticks first_formula_delay = 5;

OrHalt<Ticks> rescale(const Calc& calc, Ticks delay, GameSpeed speed);

}  // namespace tickscope
