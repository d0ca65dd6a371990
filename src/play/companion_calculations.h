// Whatever a subject brings to the screen and its kind has not explained: trailers, impacts, damaged forms, successors.
#pragma once

#include "explain/worksheet.h"

namespace tickscope {

// The pace and the palette of each animation and particle that is played with the subject.
void add_companion_calculations(Worksheet& sheet);

}  // namespace tickscope
