#include "kinds/particle_system/particle_system_kind.h"
#include "kinds/particle_system/rules/checks.h"

namespace tickscope {
namespace {

const ParticleSystemType* system_with_section(const Inspection& inspection, TypeId type) {
    const ParticleSystemType& keys = inspection.mod->type<ParticleSystemType>(type.index);
    return keys.has_section ? &keys : nullptr;
}

bool looks_like_system(const Mod& /*mod*/, const IniFile& file, const IniSection& section) {
    return file.find(section, "BehavesLike") && file.find(section, "HoldsWhat");
}

}  // namespace

const KindRules& ParticleSystemKind::rules() const {
    static const KindRules rules{
        .heading = "Particle systems and weapons",
        .each_type = type_checker<ParticleSystemType>(system_with_section, {emitter_checks()}),
        .whole_mod = {held_particle_checks()},
        .checks_id = true,
        .without_section = "it keeps every default",
        .creating_key_with_own_rules = "AttachedParticleSystem",
        .looks_like = looks_like_system,
        .checks_overridden_keys = true,
    };
    return rules;
}

}  // namespace tickscope
