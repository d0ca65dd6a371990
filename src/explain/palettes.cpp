#include "explain/palettes.h"

namespace tickscope {

std::string palette_file(const Mod& mod, PaletteId palette) {
    if (palette == PaletteId::Unit || palette == PaletteId::FirstHouse) return "UNIT" + mod.theater.suffix + ".PAL";
    if (palette == PaletteId::Projectile) return "PALETTE.PAL";
    if (palette == PaletteId::Tiberium) return "UNITSNO.PAL";
    return palette == PaletteId::Terrain ? "ISO" + mod.theater.suffix + ".PAL" : "ANIM.PAL";
}

StepWriter note_palette(Worksheet& sheet, std::string_view type_id, PaletteId palette) {
    const std::string file = palette_file(sheet.mod, palette);
    if (!std::ranges::contains(sheet.palette_files, file)) sheet.palette_files.push_back(file);
    const std::string_view colour = palette == PaletteId::Unit         ? ", in a house's colour"
                                    : palette == PaletteId::FirstHouse ? ", in the first colour of [Colors]"
                                                                       : "";
    return Calc(sheet.palette_steps).decide("{} is drawn with {}{}", type_id, file, colour);
}

void add_palettes(Worksheet& sheet) {
    if (sheet.palette_steps.empty()) return;
    sheet.add("palette", "Palette", [&](const Calc& /*calc*/, Calculation& calculation) {
        calculation.steps = std::move(sheet.palette_steps);
        calculation.summary = sheet.palette_files.empty() ? "None" : joined(sheet.palette_files, " and ");
    });
}

}  // namespace tickscope
