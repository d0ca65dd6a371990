// Animations whose start events create each other with no delay, which the game does until its stack is used up
// (docs/engine/other-engines.md, section 6). A cycle that rests on a random pick or on a file's length is not found
// here. If it runs on, playback halts at the object limit.
#pragma once

#include "kinds/anim/anim_type.h"
#include "model/mod.h"
#include "timing/halt.h"

namespace tickscope {

// Fills in AnimType::spawn_cycle, in time that grows with the number of entries in all the lists.
void find_spawn_cycles(Mod& mod);

// "A → B → A", for a type that has a spawn_cycle.
std::string spawn_chain_text(const Mod& mod, int index);

// Halts if this type's start event never finishes.
OrHalt<void> check_spawn_cycle(const Calc& calc, const Mod& mod, int index);

}  // namespace tickscope
