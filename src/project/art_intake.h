// Tells whether a file that is named like art can be used as art, before it takes the place of one that can.
#pragma once

#include "model/library/byte_source.h"

namespace tickscope {

// By its extension: a MIX, a PAL, or else an SHP. It may be pending.
Result<void> check_art_file(const FileSpan& file);

}  // namespace tickscope
