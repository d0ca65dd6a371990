// A projectile's pictures: keys that are not read, and loops that do not play as meant.
#include "kinds/projectile/projectile_kind.h"

namespace tickscope {
namespace {

Report with_its_weapon(Report report, const ProjectileType& shot) {
    if (!shot.weapons.empty()) report.play({TypeKind::Weapon, shot.weapons.front()});
    return report;
}

void check_art_is_read(const Inspected& type, const ProjectileType& shot) {
    const SectionView own_art = type.section(Home::Art);
    // A section of that name may be there for an animation, or for another projectile's Image.
    const bool own_art_is_unread =
        shot.has_section && shot.image->empty() && own_art.exists() &&
        std::ranges::none_of(type.mod.types<ProjectileType>(),
                             [&](const ProjectileType& other) { return *other.image == shot.id; });
    for (const auto& row : projectile_keys().rows()) {
        if (row.key.home != Home::ImageArt || row.key.name == "Voxel") continue;
        const Written in_art = type.section(Home::ImageArt).find(row.key.name);
        if (const Written in_rules = type.find(row.key.name);
            in_rules.entry && (!in_art.entry || in_art.entry != in_rules.entry)) {
            type.inspection.unread_sections.insert(&in_rules.file->section_of(*in_rules.entry));
            with_its_weapon(
                type.report_entry(
                    in_rules,
                    "is ignored here: the game reads it from the art section that the projectile's Image names."),
                shot);
        } else if (own_art_is_unread && in_art.entry) {
            with_its_weapon(
                type.report_entry(
                    in_art, text_of("is ignored: a projectile with no Image reads no art. Write Image={} in its rules.",
                                    shot.id)),
                shot)
                .fix(shot.image, shot.id);
        }
    }
}

constexpr TypeCheck<ProjectileType> projectile_table[]{
    {{"projectile-rate-zero", Severity::Warning, "Projectile's loop has no rate",
      "With `AnimLow` or `AnimHigh` and an `AnimRate` of 0, each picture lasts 256 game frames."},
     [](const Inspected& type, const ProjectileType& shot) {
         if (!shot.animates() || *shot.anim_rate != 0) return;
         with_its_weapon(type.report(written_or(shot.anim_rate, written_or(shot.anim_high, shot.anim_low)),
                                     "{} makes each picture last 256 game frames, so it shows only picture 0.",
                                     key_and_value(shot.anim_rate)),
                         shot)
             .fix(shot.anim_rate, 1);
     }},

    {{"projectile-rotates-ignored", Severity::Warning, "Rotates is ignored",
      "`AnimLow` and `AnimHigh` win over `Rotates`."},
     [](const Inspected& type, const ProjectileType& shot) {
         if (!shot.animates() || !*shot.rotates) return;
         with_its_weapon(type.report(shot.rotates, "{} does nothing: AnimLow and AnimHigh choose the picture instead.",
                                     key_and_value(shot.rotates)),
                         shot)
             .see(written_or(shot.anim_high, shot.anim_low), "its loop");
     }},

    {{"projectile-loop", Severity::Note, "Projectile's loop starts at 0",
      "The first pass starts at picture 0, whatever `AnimLow` says."},
     [](const Inspected& type, const ProjectileType& shot) {
         if (*shot.anim_low == 0) return;
         with_its_weapon(
             type.report(
                 shot.anim_low, "{} is not where it starts: the first pass begins at picture 0.{}",
                 key_and_value(shot.anim_low),
                 *shot.anim_low > *shot.anim_high ? " It then sticks on AnimLow, which is above AnimHigh." : ""),
             shot);
     }},

    {{"projectile-art-unread", Severity::Warning, "Projectile's art keys are not read",
      "They are in the rules, or the projectile has no `Image`."},
     check_art_is_read},
};

const ProjectileType* projectile_inspected(const Inspection& inspection, TypeId type) {
    return &inspection.mod->type<ProjectileType>(type.index);
}

}  // namespace

const KindRules& ProjectileKind::rules() const {
    static const KindRules rules{
        .heading = "Weapons and projectiles",
        .each_type = type_checker<ProjectileType>(projectile_inspected, {projectile_table}),
        .reports_unread_sections = true,
    };
    return rules;
}

}  // namespace tickscope
