// Weapons that lack a part, cannot reach, or miss.
#include "formats/ini_values.h"
#include "kinds/weapon/rules/checks.h"
#include "kinds/weapon/rules/given_files.h"
#include "kinds/weapon/shot.h"

namespace tickscope {
namespace {

// No game runs on rules without [General]. In such an excerpt, a section with none of a weapon's main keys is one too.
bool is_excerpt(const Inspected& type, const WeaponType& weapon) {
    constexpr std::string_view main_keys[]{"Projectile", "Warhead", "Damage", "ROF", "Range"};
    return weapon.has_section && !type.section(Home::General).exists() &&
           std::ranges::none_of(main_keys, [&](std::string_view key) { return type.find(key).entry != nullptr; });
}

// Null if no unit is known to carry it, or a file that was not given may complete it.
const Carrier* known_carrier(const Inspected& type, const WeaponType& weapon) {
    const auto known =
        std::ranges::find_if(weapon.carriers, [&](const Carrier& each) { return !type.mod.is_inferred(each.unit); });
    return known == weapon.carriers.end() || !has_whole_rules(type.mod) || is_excerpt(type, weapon) ? nullptr : &*known;
}

// Null unless all of its keys are known.
const ProjectileType* known_projectile(const Inspected& type, const WeaponType& weapon) {
    const auto* projectile = type_named_by<ProjectileType>(type.mod, weapon.projectile);
    return projectile && projectile->has_section && !type.mod.is_inferred(type.id) && has_whole_rules(type.mod)
               ? projectile
               : nullptr;
}

// Aircraft, the EM pulse cannon, superweapons and airbursts launch in ways of their own.
bool is_aimed_from_the_ground(const Inspected& type, const WeaponType& weapon) {
    if (weapon.carriers.empty())
        return type.mod.registry[type.id].listed &&
               type.mod.registry[type.id].read_in == type_list_names[TypeKind::Weapon];
    return std::ranges::any_of(weapon.carriers, [&](const Carrier& each) {
        return each.unit.kind != TypeKind::Aircraft && !type.other(each.unit).is_set("EMPulseCannon");
    });
}

void check_falls_short(const Inspected& type, const WeaponType& weapon) {
    const ProjectileType* shot = known_projectile(type, weapon);
    if (!shot || *shot->inviso || *shot->turn_rate != 0 || *shot->arcing || *shot->dropping ||
        !is_aimed_from_the_ground(type, weapon))
        return;
    const Setup setup;
    const Aim aim(type.mod, weapon, *shot, setup);
    const std::optional<FollowedShot> followed = follow_shot(silently, aim);
    if (!followed || !followed->detonates || followed->shot.x >= aim.distance) return;
    type.report(weapon.projectile,
                "{} does not home or arc, so it drops. From {} leptons up it lands at {} of the {} leptons that the "
                "weapon reaches, and misses.",
                key_and_value(weapon.projectile), aim.height, followed->shot.x, aim.distance)
        .see(weapon.range, "its range");
}

void check_range(const Inspected& type, const WeaponType& weapon) {
    const ProjectileType* shot = known_projectile(type, weapon);
    const Count farthest = Count{weapon.range_in_leptons()} - range_margin;
    if (!shot || *shot->arcing || farthest >= std::max(weapon.minimum_in_leptons(), 1)) return;
    if (weapon.carriers.empty() && !is_aimed_from_the_ground(type, weapon)) return;
    type.report(weapon.range,
                "{} less 85 leptons leaves {}, which is below {}. It can never fire, except at a structure, whose size "
                "adds to the range.",
                key_and_value(weapon.range), farthest, farthest < 1 ? "1" : key_and_value(weapon.minimum_range))
        .see(weapon.minimum_range, "its least range");
}

constexpr TypeCheck<WeaponType> weapon_shot_table[]{
    {{"weapon-no-projectile", Severity::Error, "Weapon has no projectile",
      "A weapon in use has no `Projectile`, or no section. The game stops when its owner considers a target."},
     [](const Inspected& type, const WeaponType& weapon) {
         const Carrier* carrier = weapon.projectile->index ? nullptr : known_carrier(type, weapon);
         if (!carrier) return;
         type.report(weapon.projectile, "has no {}, so the game stops when {} considers a target.",
                     weapon.has_section ? "Projectile" : "section, and so no Projectile",
                     type.mod.registry[carrier->unit].id)
             .see(*carrier->key, "it is named here");
     }},

    {{"weapon-no-warhead", Severity::Error, "Weapon has no warhead",
      "A weapon in use has no `Warhead`. The game stops at the first impact."},
     [](const Inspected& type, const WeaponType& weapon) {
         const Carrier* carrier = weapon.warhead->index || !weapon.has_section ? nullptr : known_carrier(type, weapon);
         if (!carrier) return;
         type.report(weapon.warhead, "has no Warhead, so the game stops when a shot from {} first hits.",
                     type.mod.registry[carrier->unit].id)
             .see(*carrier->key, "it is named here")
             .lasting(2000);
     }},

    {{"projectile-no-section", Severity::Warning, "Projectile has no section", "It is unseen, leaves level and drops."},
     [](const Inspected& type, const WeaponType& weapon) {
         const auto* shot = type_named_by<ProjectileType>(type.mod, weapon.projectile);
         if (!shot || shot->has_section || type.mod.is_inferred(type.id) || !has_whole_rules(type.mod)) return;
         type.report(weapon.projectile,
                     "{} names no section that the game reads, so the shot is unseen, leaves level and drops.",
                     key_and_value(weapon.projectile));
     }},

    {{"projectile-falls-short", Severity::Warning, "Projectile falls short",
      "One that is not homing, arcing or `Inviso` drops, and misses at long range."},
     check_falls_short},

    {{"speed-ignored", Severity::Note, "Speed is ignored", "With `ROT=0`, `Range` and `Gravity` set the speed."},
     [](const Inspected& type, const WeaponType& weapon) {
         const auto* shot = type_named_by<ProjectileType>(type.mod, weapon.projectile);
         if (!shot || !shot->has_section || !weapon.speed.written() || *shot->turn_rate != 0 || *shot->inviso) return;
         type.report(weapon.speed, "{} is ignored: {} does not home, so Range and Gravity set its speed.",
                     key_and_value(weapon.speed), shot->id);
     }},

    {{"range-too-short", Severity::Warning, "Weapon can never fire",
      "Without an arc it reaches `Range` less 85 leptons, which is below 1 or below `MinimumRange`."},
     check_range},
};

}  // namespace

TypeChecks<WeaponType> weapon_shot_checks() { return weapon_shot_table; }

}  // namespace tickscope
