#include "kinds/particle/particle_kind.h"
#include "kinds/particle/rules/checks.h"

namespace tickscope {
namespace {

const ParticleType* particle_with_section(const Inspection& inspection, TypeId type) {
    const ParticleType& keys = inspection.mod->type<ParticleType>(type.index);
    return keys.has_section ? &keys : nullptr;
}

bool looks_like_particle(const Mod& /*mod*/, const IniFile& file, const IniSection& section) {
    return file.find(section, "BehavesLike") && !file.find(section, "HoldsWhat");
}

}  // namespace

const KindRules& ParticleKind::rules() const {
    static const KindRules rules{
        .heading = "Particles",
        .each_type = type_checker<ParticleType>(
            particle_with_section,
            {particle_state_checks(), particle_value_checks(), flame_checks(), particle_file_checks()}),
        .checks_id = true,
        .without_section = "it keeps every default",
        .creating_key_with_own_rules = "HoldsWhat",
        .looks_like = looks_like_particle,
        .checks_overridden_keys = true,
    };
    return rules;
}

}  // namespace tickscope
