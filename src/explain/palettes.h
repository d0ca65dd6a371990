// Which palette each thing on the screen is drawn with, and what chose it (docs/engine/art-files.md, section 2).
#pragma once

#include "explain/worksheet.h"
#include "scene/sprite.h"

namespace tickscope {

// "UNITTEM.PAL", in the mod's theater.
std::string palette_file(const Mod& mod, PaletteId palette);

// The caller says why. The subject's comes first.
StepWriter note_palette(Worksheet& sheet, std::string_view type_id, PaletteId palette);

// Makes one calculation of all that were noted, if any were.
void add_palettes(Worksheet& sheet);

}  // namespace tickscope
