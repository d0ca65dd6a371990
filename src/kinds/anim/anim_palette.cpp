#include "kinds/anim/anim_palette.h"

namespace tickscope {

AnimPalette anim_palette(const AnimType& type, bool attached) {
    if (*type.tiled) return {PaletteId::Anim, "Tiled=yes always takes it.", type.tiled};
    if (*type.veins) return {PaletteId::Unit, "IsVeins=yes takes the player's colours.", type.veins};
    if (*type.burning_soldier)
        return {PaletteId::Unit, "A burning soldier takes the colours that his creator chooses.", type.burning_soldier};
    if (attached && *type.use_cell_drawer) {
        return {PaletteId::Unit, "A structure attaches it, and ShouldUseCellDrawer=yes gives it the owner's colours.",
                type.use_cell_drawer};
    }
    if (*type.alt_palette) return {PaletteId::FirstHouse, "AltPalette=yes chooses it.", type.alt_palette};
    if (attached)
        return {PaletteId::Anim, "ShouldUseCellDrawer=no keeps it from its owner's colours.", type.use_cell_drawer};
    return {PaletteId::Anim, "Animations take it, unless AltPalette=yes.", type.alt_palette};
}

void note_anim_palette(Worksheet& sheet, const AnimType& type, bool attached) {
    const AnimPalette palette = anim_palette(type, attached);
    note_palette(sheet, type.id, palette.id).because("{}", palette.reason).from(palette.chosen_by);
}

}  // namespace tickscope
