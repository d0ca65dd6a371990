// The built-in examples' art, all of it made by this program. The example INIs rely on these names and frame numbers.
#pragma once

#include <vector>

#include "formats/art/mix_writer.h"

namespace tickscope::samples {

using SampleFiles = std::vector<NamedBytes>;

// MYSILO: 0 closed, 1 damaged, 2 to 6 opening; 7 and 8 repeat 0 and 1; 9 to 13 opening, damaged. MYSILOMK: 12 steps.
SampleFiles silo_files();

// MYPUMP: 0 to 7 one stroke, 8 damaged. MYPUMPMK: 10 steps.
SampleFiles pump_files();

// MYLAMP: 0 off, 1 on, 2 damaged.
SampleFiles lamp_files();

// MYRADAR: healthy, damaged, wrecked. MYRADARMK: 10 steps.
// Attached on the same anchor: MYDISH and MYDISHD, a turn in 16 frames; MYBLINK, 4 frames.
SampleFiles radar_files();

// MYBOOM 16 frames, MYPUFF 12, MYFIRE a loop of 8, MYROCK a loop of 8.
// For particles: MYFLAME 4 banks of 19, MYSMOKE 20, MYGAS a loop of 16.
SampleFiles effect_files();

// MYSOLDIER, for each of 8 directions: 0 standing, 8 a walk of 4, 40 firing 4, 72 half down, 80 prone and firing.
// Then 96 an idle of 8, and 104 a fall of 6.
// MYWALKER: WalkFrames=4, FiringFrames=2 and DeathFrames=4, laid out by the defaults. MYTREE 8 pictures, MYSHELL 1.
SampleFiles unit_files();

}  // namespace tickscope::samples
