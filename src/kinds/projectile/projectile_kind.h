// Projectiles. They are read and checked, and are played through a weapon.
#pragma once

#include "explain/worksheet.h"
#include "kinds/projectile/projectile_type.h"
#include "lint/kind_rules.h"
#include "sim/kind.h"

namespace tickscope {

class ProjectileKind final : public Kind {
public:
    ProjectileKind() : Kind({.id = TypeKind::Projectile}, KeyIndex(projectile_keys())) {}

    void read_types(TypeReader& reader) const override;
    void find_files(Mod& mod, const ShapeFinder& finder) const override;
    void count_stand_ins(Mod& mod, StandInCounts& counts) const override;
    std::vector<Citation> values(const Mod& mod, int index) const override;
    std::vector<const ShapeFile*> files(const Mod& mod, int index) const override;
    std::vector<Companion> companions(const Mod& mod, int index, TypeId subject) const override;
    std::string what_to_select_instead(const Mod& mod, int index) const override;
    std::optional<Sprite> thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                    SpriteArt& art) const override;
    void add_frame_roles(FrameRoleFinder& finder, int index) const override;
    void explain(Worksheet& /*sheet*/, int /*index*/) const override {}
    const KindRules& rules() const override;
};

inline constexpr int rotating_pictures = 32;

PaletteId palette_of(const ProjectileType& type);
std::optional<Sprite> projectile_sprite(const ProjectileType& type, ArtFrame frame, SpriteArt& art);

}  // namespace tickscope
