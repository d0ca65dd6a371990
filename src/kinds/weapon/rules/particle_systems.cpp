// Weapons that start particle systems.
#include "kinds/particle_system/particle_system_type.h"
#include "kinds/particle_system/rules/shared.h"
#include "kinds/weapon/rules/checks.h"

namespace tickscope {
namespace {

// The switch that starts the system, if any is on.
const Setting<bool>& system_flag(const WeaponType& weapon) {
    if (*weapon.fire_particles) return weapon.fire_particles;
    return *weapon.railgun ? weapon.railgun : weapon.spark_particles;
}

std::optional<Inspected> system_started_by(const Inspected& type, const WeaponType& weapon) {
    if (!weapon.system->index || !*system_flag(weapon)) return std::nullopt;
    return type.other({TypeKind::ParticleSystem, *weapon.system->index});
}

constexpr TypeCheck<WeaponType> weapon_system_table[]{
    {{"weapon-no-system", Severity::Error, "Weapon has no particle system",
      "`UseFireParticles`, `UseSparkParticles` or `IsRailgun` crashes on the first shot without one. Not simulated.",
      Simulated::No},
     [](const Inspected& type, const WeaponType& weapon) {
         const Setting<bool>& flag = system_flag(weapon);
         // Here <none> leaves an earlier layer's choice.
         const Source* naming = weapon.system.source;
         while (naming && same_ignoring_case(naming->text, "<none>")) naming = naming->overrode;
         if (!naming && *flag) {
             type.report(flag,
                         "{} starts a particle system, but there is no AttachedParticleSystem, so the game crashes on "
                         "its first shot.",
                         key_and_value(flag));
         }
     }},

    {system_key_unused_rule,
     [](const Inspected& type, const WeaponType& weapon) {
         if (!weapon.system->index || *system_flag(weapon)) return;
         type.report(weapon.system, "{} has no effect without UseFireParticles, UseSparkParticles or IsRailgun.",
                     key_and_value(weapon.system));
     }},

    {{"weapon-system-empty", Severity::Warning, "Weapon's system is empty",
      "`AttachedParticleSystem` names no section, or is cut to 19 characters."},
     [](const Inspected& type, const WeaponType& weapon) {
         const auto system = system_started_by(type, weapon);
         if (!system) return;
         const ParticleSystemType& keys = type.mod.type<ParticleSystemType>(system->id.index);
         if (keys.has_section) return;
         type.report(weapon.system,
                     "{} names an empty system: there is no section [{}]. Nothing shows and it never ends, so the "
                     "firer cannot shoot again.",
                     key_and_value(weapon.system), keys.id)
             .play(system->id);
     }},

    {{"system-never-ends", Severity::Warning, "Weapon's system never ends",
      "The firer cannot shoot again while it lasts."},
     [](const Inspected& type, const WeaponType& weapon) {
         const auto system = system_started_by(type, weapon);
         if (!system) return;
         const ParticleSystemType& keys = type.mod.type<ParticleSystemType>(system->id.index);
         if (!keys.has_section || ends_by_itself(*system)) return;
         system
             ->report(keys.lifetime,
                      "has {} and no end of its own, so whatever fires {} cannot shoot again while it lasts.",
                      key_and_value(keys.lifetime), weapon.id)
             .see(weapon.system, "the weapon starts it");
     }},
};

}  // namespace

TypeChecks<WeaponType> weapon_system_checks() { return weapon_system_table; }

}  // namespace tickscope
