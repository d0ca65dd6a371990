#include "explain/explain.h"

#include "explain/worksheet.h"

namespace tickscope {
namespace {

void explain_unused_normalized(Worksheet& sheet, const Setting<bool>& normalized, std::string_view reason) {
    sheet.add("normalized-effect", "What Normalized does", [&](const Calc& calc, Calculation& calculation) {
        calc.decide("Normalized is loaded and unused").because("{}", reason).from(normalized);
        calculation.summary = "No effect: Normalized is loaded and unused";
    });
}

void explain_voxel(Worksheet& sheet, const VoxelAnimType& type) {
    explain_unused_normalized(sheet, type.normalized,
                              "A voxel animation has no stages and no delay. Neither Normalized nor the game speed "
                              "changes its path, game frame for game frame.");
    sheet.add_duration("flight-length", "The flight", [&](const Calc& calc) {
        sheet.simulation.start(calc);
        calc.decide("It flies until Duration runs out, or it settles").from(type.duration, type.elasticity);
        return sheet.lifetime(calc);
    });
}

}  // namespace

Calculations explain(const Simulation& simulation, const Mode& mode) {
    Worksheet sheet(simulation, mode);
    const Mod& mod = simulation.mod();
    const TypeId subject = simulation.subject();
    switch (subject.kind) {
    case TypeKind::Building: explain_building(sheet, mod.buildings[subject.index]); break;
    case TypeKind::Anim: explain_anim(sheet, mod.anims[subject.index]); break;
    case TypeKind::Particle: explain_particle(sheet, mod.particles[subject.index]); break;
    case TypeKind::ParticleSystem: explain_particle_system(sheet, mod.particle_systems[subject.index]); break;
    case TypeKind::VoxelAnim: explain_voxel(sheet, mod.voxel_anims[subject.index]); break;
    default:
        explain_unused_normalized(sheet, mod.unit(subject).normalized,
                                  "Aircraft, infantry and vehicles read Normalized from their art section, and nothing "
                                  "in the game acts on it.");
    }
    return std::move(sheet.calculations);
}

}  // namespace tickscope
