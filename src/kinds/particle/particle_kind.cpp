#include "kinds/particle/particle_kind.h"

#include "formats/ini_values.h"
#include "kinds/particle/particle_script.h"

namespace tickscope {

void ParticleKind::read_types(TypeReader& reader) const {
    std::vector<ParticleType>& types = reader.read_all(facts.id, particle_keys());
    for (ParticleType& type : types) {
        if (!type.final_damage_state.written()) type.final_damage_state.value = *type.end_state;
    }
    types.push_back(particle_keys().defaults());
}

void ParticleKind::find_files(Mod& mod, const ShapeFinder& finder) const {
    for (ParticleType& type : mod.types_to_fill<ParticleType>()) {
        if (!type.id.empty() && !type.is_pixel()) type.file = finder.file_called(finder.image_file(type));
        if (!type.file.exists() && means_no_type(type.image_id())) type.file = {};
    }
}

void ParticleKind::count_stand_ins(Mod& mod, StandInCounts& counts) const {
    for (ParticleType& type : mod.types_to_fill<ParticleType>()) {
        const int banks_before_last = *type.behaviour == Behaviour::Fire ? 3 : 0;
        counts.need(type.file, banks_before_last * *type.end_state + std::max(*type.end_state, *type.start_state) + 1);
    }
}

std::vector<Citation> ParticleKind::values(const Mod& mod, int index) const {
    return particle_keys().values_in(mod.type<ParticleType>(index));
}

std::vector<Citation> ParticleKind::globals_read(const Mod& mod, int /*index*/) const {
    return {cite(mod.globals.wind_direction), cite(mod.globals.gravity)};
}

std::vector<const ShapeFile*> ParticleKind::files(const Mod& mod, int index) const {
    return {&mod.type<ParticleType>(index).file};
}

// It is a system that makes successors.
std::vector<Companion> ParticleKind::companions(const Mod& mod, int index, TypeId subject) const {
    if (subject.kind == facts.id) return {};
    return {&mod.type<ParticleType>(index).next};
}

std::span<const WeaponRange> ParticleKind::weapon_ranges(const Mod& mod, int index) const {
    return mod.type<ParticleType>(index).fired_by;
}

ScriptFields ParticleKind::setup_fields() const {
    return {&target_field, &drawn_field, &occupied_field, &lifetime_bonus_field, &speed_jitter_field};
}

void ParticleKind::set_up_as_in_vectors(Setup& setup) const {
    setup.set(drawn_field, setup[drawn_field].value_or(false));
}

bool ParticleKind::aims_at_target(const Mod& mod, int index) const {
    return is_aimed(*mod.type<ParticleType>(index).behaviour);
}

}  // namespace tickscope
