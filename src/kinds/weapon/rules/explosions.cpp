// Muzzle flashes and explosions that do not play, or that stop the game.
#include "kinds/warhead/list_space.h"
#include "kinds/weapon/explosion.h"
#include "kinds/weapon/reload.h"
#include "kinds/weapon/rules/checks.h"
#include "kinds/weapon/rules/given_files.h"

namespace tickscope {
namespace {

// Null unless it has explosions.
const WarheadType* exploding_warhead(const Inspected& type, const WeaponType& weapon) {
    const auto* warhead = type_named_by<WarheadType>(type.mod, weapon.warhead);
    return warhead && !warhead->explosions->empty() ? warhead : nullptr;
}

constexpr TypeCheck<WeaponType> weapon_explosion_table[]{
    {{"heal-explosion", Severity::Error, "Healing picks no explosion",
      "`Damage` of -25 or less reads outside the warhead's `AnimList`, and stops the game."},
     [](const Inspected& type, const WeaponType& weapon) {
         const WarheadType* warhead = exploding_warhead(type, weapon);
         if (!warhead || *warhead->em_effect || shot_strength(silently, type.mod, weapon, {}) > -explosion_band) return;
         unless_guessed(
             type.report(
                 weapon.damage,
                 "{} picks an explosion before the start of the AnimList of {}, so the game stops at the first impact.",
                 key_and_value(weapon.damage), warhead->id),
             type)
             .see(warhead->explosions, "the list")
             .lasting(2000);
     }},

    {{"muzzle-count", Severity::Warning, "Only one muzzle flash plays",
      "`Anim` follows the direction only with 8, 16, 32 or 64 entries."},
     [](const Inspected& type, const WeaponType& weapon) {
         const int count = static_cast<int>(weapon.flashes->size());
         if (count <= 1 || can_turn_with(count)) return;
         type.report(weapon.flashes,
                     "Anim has {} entries, so only {} plays. It follows the direction only with 8, 16, 32 or 64.",
                     count, weapon.flashes->front().name);
     }},

    {list_space_rule,
     [](const Inspected& type, const WeaponType& weapon) {
         check_list_spaces(type, weapon.flashes, "that flash is another, invisible, animation");
     }},

    {{"explosion-no-damage", Severity::Note, "No explosion without damage",
      "With `Damage=0`, `IsSonic` or `UseFireParticles`, the warhead's `AnimList` does not play."},
     [](const Inspected& type, const WeaponType& weapon) {
         const WarheadType* warhead = exploding_warhead(type, weapon);
         if (!warhead || shot_strength(silently, type.mod, weapon, {}) != 0) return;
         const Origin flag = *weapon.sonic ? weapon.sonic : weapon.fire_particles;
         const Origin cause = *weapon.sonic || *weapon.fire_particles ? flag : Origin(weapon.damage);
         type.report(cause, "{} gives a shot of strength 0, so the AnimList of {} does not play.", key_and_value(cause),
                     warhead->id)
             .see(warhead->explosions, "the list");
     }},
};

// As a rookie or a veteran, and at any distance.
void mark_bands_reached(const Mod& mod, const WeaponType& weapon, std::vector<bool>& reached) {
    const auto* shot = type_named_by<ProjectileType>(mod, weapon.projectile);
    const int last = static_cast<int>(reached.size()) - 1;
    for (const bool is_veteran : {false, true}) {
        const int strength = shot_strength(silently, mod, weapon, Setup().with(firepower_ability_field, is_veteran));
        if (strength == 0) continue;
        const int entry = std::min(strength / explosion_band, last);
        for (int band = shot && *shot->degenerates ? 0 : std::max(entry, 0); band <= entry; ++band)
            reached[band] = true;
    }
}

void check_bands(Inspection& inspection, const Rule& rule) {
    for (const Inspected& type : inspection.types(TypeKind::Warhead, rule)) {
        const WarheadType& warhead = type.mod.type<WarheadType>(type.id.index);
        if (warhead.weapons.empty() || warhead.explosions->size() < 2 || *warhead.em_effect) continue;
        std::vector<bool> reached(warhead.explosions->size());
        for (const int weapon : warhead.weapons)
            mark_bands_reached(type.mod, type.mod.type<WeaponType>(weapon), reached);
        std::vector<std::string> never;
        for (std::size_t entry = 0; entry < reached.size(); ++entry) {
            if (!reached[entry]) never.push_back(text_of("{} ({})", entry, (*warhead.explosions)[entry].name));
        }
        if (never.empty()) continue;
        type.report(warhead.explosions,
                    "AnimList is not random: each entry covers 25 points of damage. No weapon with this warhead "
                    "reaches {}, counting from 0.",
                    excerpt(joined(never, ", "), 120))
            .play({TypeKind::Weapon, warhead.weapons.front()});
    }
}

constexpr ModCheck warhead_band_table[]{
    {{"explosion-unreached", Severity::Note, "Explosion never plays",
      "No weapon with this warhead has the damage for that entry of `AnimList`."},
     check_bands},
};

}  // namespace

TypeChecks<WeaponType> weapon_explosion_checks() { return weapon_explosion_table; }
ModChecks warhead_band_checks() { return warhead_band_table; }

}  // namespace tickscope
