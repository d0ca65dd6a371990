#include "kinds/particle_system/particle_system_kind.h"

#include "kinds/particle/particle_controls.h"
#include "kinds/particle/particle_motions.h"
#include "kinds/particle/particle_script.h"

namespace tickscope {

void ParticleSystemKind::read_types(TypeReader& reader) const { reader.read_all(facts.id, particle_system_keys()); }

std::vector<Citation> ParticleSystemKind::values(const Mod& mod, int index) const {
    return particle_system_keys().values_in(mod.type<ParticleSystemType>(index));
}

std::vector<Companion> ParticleSystemKind::companions(const Mod& mod, int index, TypeId /*subject*/) const {
    return {&mod.type<ParticleSystemType>(index).holds};
}

std::span<const WeaponRange> ParticleSystemKind::weapon_ranges(const Mod& mod, int index) const {
    return mod.type<ParticleSystemType>(index).fired_by;
}

ScriptFields ParticleSystemKind::setup_fields() const { return {&target_field, &drawn_field, &occupied_field}; }

bool ParticleSystemKind::aims_at_target(const Mod& mod, int index) const {
    return is_aimed(*mod.type<ParticleSystemType>(index).behaviour);
}

void ParticleSystemKind::add_controls(Controls& controls, const Playback& playback) const {
    add_target_controls(controls, playback.simulation());
    controls.seed();
}

std::vector<Motion> ParticleSystemKind::motions(const Mod& mod, int index) const {
    const auto held = mod.type<ParticleSystemType>(index).holds->index;
    return held ? particle_motions(mod, *held) : std::vector<Motion>{};
}

}  // namespace tickscope
