// Weapons and warheads that start particle systems.
#include "formats/ini_values.h"
#include "lint/rules/rules.h"

namespace tickscope {

void check_weapon(const Inspected& type, const WeaponType& weapon) {
    const Setting<bool>& flag = *weapon.fire_particles ? weapon.fire_particles
                                : *weapon.railgun      ? weapon.railgun
                                                       : weapon.spark_particles;
    // Here <none> leaves an earlier layer's choice.
    const Source* naming = weapon.system.source;
    while (naming && same_ignoring_case(naming->text, "<none>")) naming = naming->overrode;
    if (!naming && *flag) {
        type.report("weapon-no-system", flag,
                    "{} starts a particle system, but there is no AttachedParticleSystem, so the game crashes on its "
                    "first shot.",
                    said(flag));
    }
    if (!weapon.system->index) return;
    const Inspected system(type.inspection, {TypeKind::ParticleSystem, *weapon.system->index});
    const ParticleSystemType& keys = type.mod.particle_systems[system.id.index];
    if (!*flag) {
        type.report("system-key-unused", weapon.system,
                    "{} has no effect without UseFireParticles, UseSparkParticles or IsRailgun.", said(weapon.system));
    } else if (!keys.has_section) {
        type.report("weapon-system-empty", weapon.system,
                    "{} names an empty system, as there is no section [{}]. Nothing shows, and the firer cannot shoot "
                    "again because it never ends.",
                    said(weapon.system), keys.id)
            .play(system.id);
    } else if (!ends_by_itself(system)) {
        system
            .report("system-never-ends", keys.lifetime,
                    "has {} and no end of its own, so whatever fires {} cannot shoot again while it lasts.",
                    said(keys.lifetime), weapon.id)
            .see(weapon.system, "the weapon starts it");
    }
}

void check_warhead(const Inspected& type) {
    if (!type.is_set("Webby")) return;
    if (const IniEntry* particle = type.find("Particle").entry; particle && !means_no_type(particle->value)) return;
    type.report_entry("web-no-particle", type.find("Webby"),
                      "spreads a particle system, but there is no Particle, so the game crashes when it detonates, "
                      "according to the manual.");
}

}  // namespace tickscope
