#include "kinds/projectile/projectile_kind.h"
#include "sim/frame_roles.h"

namespace tickscope {
namespace {

int pictures_used(const ProjectileType& type) {
    if (type.animates()) return std::max(*type.anim_low, *type.anim_high) + 1;
    return *type.rotates ? rotating_pictures : 1;
}

}  // namespace

void ProjectileKind::read_types(TypeReader& reader) const {
    const KeyTable<ProjectileType>& table = projectile_keys();
    const std::vector<TablePointer>& passes = reader.mod.layers.rules.tables();
    for (int index = 0; ProjectileType& type : reader.create(facts.id, table.defaults())) {
        for (int pass = reader.mod.registry[{facts.id, index++}].first_pass; pass < std::ssize(passes); ++pass) {
            const SectionView rules(passes[pass], type.id);
            if (!rules.exists()) continue;
            type.has_section = true;
            table.read(type, Home::Rules, rules, reader.settings);
            // Unlike other kinds, it never falls back on an art section of its own name.
            if (!type.image->empty())
                table.read(type, Home::ImageArt, {reader.mod.layers.art, *type.image}, reader.settings,
                           type.image.source);
        }
    }
}

void ProjectileKind::find_files(Mod& mod, const ShapeFinder& finder) const {
    for (ProjectileType& type : mod.types_to_fill<ProjectileType>()) {
        if (!type.image->empty() && !*type.inviso && !*type.voxel) type.file = finder.file_called(*type.image + ".SHP");
    }
}

void ProjectileKind::count_stand_ins(Mod& mod, StandInCounts& counts) const {
    for (ProjectileType& type : mod.types_to_fill<ProjectileType>()) counts.need(type.file, pictures_used(type));
}

std::vector<Citation> ProjectileKind::values(const Mod& mod, int index) const {
    return projectile_keys().values_in(mod.type<ProjectileType>(index));
}

std::vector<const ShapeFile*> ProjectileKind::files(const Mod& mod, int index) const {
    return {&mod.type<ProjectileType>(index).file};
}

std::vector<Companion> ProjectileKind::companions(const Mod& mod, int index, TypeId subject) const {
    if (subject.kind != TypeKind::Weapon) return {};
    return {&mod.type<ProjectileType>(index).trailer};
}

std::string ProjectileKind::what_to_select_instead(const Mod& mod, int index) const {
    const std::vector<int>& weapons = mod.type<ProjectileType>(index).weapons;
    return weapons.empty() ? "" : "its weapon, " + mod.registry[{TypeKind::Weapon, weapons.front()}].id;
}

std::optional<Sprite> ProjectileKind::thumbnail(const Mod& mod, int index, const ShapeFile& /*file*/, ArtFrame frame,
                                                SpriteArt& art) const {
    return projectile_sprite(mod.type<ProjectileType>(index), frame, art);
}

void ProjectileKind::add_frame_roles(FrameRoleFinder& finder, int index) const {
    const ProjectileType& type = finder.mod.type<ProjectileType>(index);
    for (ArtFrame frame = 0; frame < pictures_used(type); ++frame) {
        if (!type.animates() || frame <= *type.anim_high || frame == *type.anim_low)
            finder.ask(type.file, type.id, frame, FrameRole::Healthy);
    }
}

PaletteId palette_of(const ProjectileType& type) {
    return *type.anim_palette ? PaletteId::Anim : PaletteId::Projectile;
}

std::optional<Sprite> projectile_sprite(const ProjectileType& type, ArtFrame frame, SpriteArt& art) {
    return art.sprite(type.file, frame, {StandInShape::Particle}, palette_of(type));
}

}  // namespace tickscope
