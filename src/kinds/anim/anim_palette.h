// Which palette an animation is drawn with (docs/engine/art-files.md, section 2).
#pragma once

#include "explain/palettes.h"
#include "kinds/anim/anim_type.h"

namespace tickscope {

struct AnimPalette {
    PaletteId id;
    std::string_view reason;
    const Setting<bool>& chosen_by;
};

// `attached` is whether it runs in a structure's slot.
AnimPalette anim_palette(const AnimType& type, bool attached);

void note_anim_palette(Worksheet& sheet, const AnimType& type, bool attached);

}  // namespace tickscope
