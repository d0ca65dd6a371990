#include "kinds/terrain/terrain_kind.h"
#include "kinds/unit/picture_layout.h"

namespace tickscope {

void TerrainKind::find_files(Mod& mod, const ShapeFinder& finder) const {
    for (TerrainType& type : mod.types_to_fill<TerrainType>())
        type.file = finder.file_called(*type.theater ? type.id + finder.theater_extension() : type.image_id() + ".SHP");
}

void TerrainKind::count_stand_ins(Mod& mod, StandInCounts& counts) const {
    // Nothing in the INI files tells this length.
    constexpr int usual_pictures = 8;
    for (TerrainType& type : mod.types_to_fill<TerrainType>())
        counts.need(type.file, *type.animated ? 2 * usual_pictures : 2);
}

std::vector<Citation> TerrainKind::values(const Mod& mod, int index) const {
    return terrain_keys().values_in(mod.type<TerrainType>(index));
}

std::vector<const ShapeFile*> TerrainKind::files(const Mod& mod, int index) const {
    return {&mod.type<TerrainType>(index).file};
}

std::string TerrainKind::stage_caption(const Mod& mod, int index) const {
    const TerrainType& type = mod.type<TerrainType>(index);
    return *type.spawns_tiberium && type.file.presence == ShapeFile::Presence::Found ? "Its palette is UNCONFIRMED"
                                                                                     : "";
}

std::optional<Sprite> TerrainKind::thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                             SpriteArt& art) const {
    return art.sprite(file, frame, {StandInShape::Figure}, palette_of(mod.type<TerrainType>(index)));
}

void TerrainKind::add_frame_roles(FrameRoleFinder& finder, int index) const {
    const TerrainType& type = finder.mod.type<TerrainType>(index);
    finder.add_shadowed_file(type.file, "main");
    const int played = *type.spawns_tiberium ? type.file.frames / 2 : type.file.frames;
    for (ArtFrame frame = 0; frame < (type.moves() ? played : 1); ++frame)
        finder.ask(type.file, "main", frame, FrameRole::Healthy);
}

std::unexpected<Halt> stop_without_art(const Calc& calc, const TerrainType& type) {
    return stop(calc, HaltKind::MissingShape,
                text_of("It measures {} to know when to seed Tiberium, and that file is missing.", type.file.name),
                type.spawns_tiberium);
}

}  // namespace tickscope
