#include "lint/lint.h"

#include "lint/rules/rules.h"
#include "lint/suppression.h"

namespace tickscope {
namespace {

void inspect_type(const Inspected& type) {
    check_registration(type);
    switch (type.id.kind) {
    case TypeKind::Building: {
        const BuildingType& building = type.mod.buildings[type.id.index];
        if (!building.has_section) return;
        check_sequences(type, building);
        check_structure_frames(type, building);
        check_buildup(type, building);
        check_attachments(type, building);
        break;
    }
    case TypeKind::Anim: {
        const AnimFacts anim(type);
        check_anim_rates(type, anim);
        check_anim_counts(type, anim);
        check_anim_passes(type, anim);
        check_anim_links(type, anim);
        check_anim_keys(type, anim);
        check_bouncer(type, anim);
        break;
    }
    case TypeKind::VoxelAnim: check_voxel(type, type.mod.voxel_anims[type.id.index]); break;
    case TypeKind::Particle: {
        const ParticleType& particle = type.mod.particles[type.id.index];
        if (!particle.has_section) return;
        check_particle_states(type, particle);
        check_particle_values(type, particle);
        check_flame(type, particle);
        break;
    }
    case TypeKind::ParticleSystem: check_emitter(type, type.mod.particle_systems[type.id.index]); break;
    case TypeKind::Weapon: check_weapon(type, type.mod.weapons[type.id.index]); break;
    case TypeKind::Warhead: check_warhead(type); break;
    default: check_unit(type);
    }
    check_resets(type);
    check_missing_art(type);
}

Findings in_reading_order(Findings findings, const Layers& layers) {
    const std::vector<const IniFile*> files = layers.files();
    std::vector<std::array<int, 4>> order;
    order.reserve(findings.size());
    for (int index = 0; const Finding& finding : findings) {
        const auto file = std::ranges::find(files, finding.place.file, &IniFile::name) - files.begin();
        order.push_back({static_cast<int>(file), finding.place.line, finding.place.column, index++});
    }
    std::ranges::sort(order);
    Findings sorted;
    sorted.reserve(findings.size());
    for (const auto& position : order) sorted.push_back(std::move(findings[position.back()]));
    return sorted;
}

}  // namespace

Findings lint_mod(const ModPointer& mod, ArtSupply art, const Diagnostics& notes) {
    Inspection inspection{mod, art};
    add_loading_notes(inspection, notes);
    for (const TypeKind kind : type_kind_names.values()) {
        if (!std::ranges::contains(subject_kinds, kind) && kind != TypeKind::Weapon && kind != TypeKind::Warhead)
            continue;
        for (int index = 0; std::cmp_less(index, mod->registry.all(kind).size()); ++index)
            inspect_type({inspection, {kind, index}});
    }
    add_slips(inspection);
    check_type_lists(inspection);
    check_repeated_keys(inspection);
    check_damage_threshold(inspection);
    check_attachment_names(inspection);
    check_anim_cycles(inspection);
    check_held_particles(inspection);
    apply_suppressions(inspection);
    return in_reading_order(std::move(inspection.findings), mod->layers);
}

}  // namespace tickscope
