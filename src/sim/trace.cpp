#include "sim/trace.h"

namespace tickscope {
namespace {

std::vector<std::string_view> column_names(TypeKind kind) {
    switch (kind) {
    case TypeKind::Building: return {"sequence", "delay", "stage", "shape"};
    case TypeKind::Anim: return {"type", "delay", "stage", "shape", "loops_left", "translucency", "damage", "trailers"};
    case TypeKind::Particle:
        return {"interval", "state", "shape", "translucency", "damage_tick", "life", "x", "y", "z"};
    case TypeKind::ParticleSystem: return {"emitted", "alive"};
    case TypeKind::VoxelAnim: return {"x", "y", "z", "vz", "life", "impacts"};
    default: return {};
    }
}

// One row, in the order of column_names.
struct RowOf {
    const Mod& mod;
    const Setup& setup;

    std::vector<Cell> operator()(std::monostate /*gone*/) const { return {}; }

    std::vector<Cell> operator()(const Structure& structure) const {
        const ShadowedFrame drawn =
            structure_frame(silently, mod.buildings[structure.type], structure.pose(silently, mod));
        return {sequence_names[structure.sequence], structure.stepper.delay, structure.stepper.stage, drawn.picture};
    }

    std::vector<Cell> operator()(const Anim& anim) const {
        return {std::string_view(mod.anims[anim.type].id),
                anim.stepper.delay,
                anim.stepper.stage,
                anim.shape(silently, mod, setup.detail),
                anim.loops_left,
                anim.translucency(mod, setup.detail),
                anim.damage_dealt,
                anim.trailers};
    }

    std::vector<Cell> operator()(const LoneParticle& lone) const {
        const Particle& particle = lone.particle;
        const Coord offset = particle.position - setup.origin;
        return {particle.interval,
                particle.state,
                particle.shape(silently, mod),
                particle.translucency,
                particle.damage_tick,
                particle.life,
                offset.x,
                offset.y,
                offset.z};
    }

    std::vector<Cell> operator()(const ParticleSystem& system) const {
        return {system.emitted, std::int64_t{std::ssize(system.particles)}};
    }

    std::vector<Cell> operator()(const Voxel& voxel) const {
        const auto& [position, velocity] = voxel.flight;
        return {double{position.x}, double{position.y}, double{position.z},
                double{velocity.z}, voxel.life,         voxel.impacts};
    }
};

}  // namespace

std::string cell_text(const Cell& cell) {
    if (const auto* flag = std::get_if<bool>(&cell)) return *flag ? "true" : "false";
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) return text_of("{}", *whole);
    if (const auto* real = std::get_if<double>(&cell)) return value_text(*real);
    const auto* text = std::get_if<std::string_view>(&cell);
    return text ? std::string(*text) : "";
}

Trace trace(const Simulation& simulation, Tick frames) {
    Trace result;
    for (const std::string_view name : column_names(simulation.subject().kind)) result.columns.push_back({name});
    for (Trace::Column& column : result.columns) column.cells.reserve(static_cast<std::size_t>(frames) + 1);
    World world = simulation.start();
    for (Tick frame = 0; frame <= frames; ++frame) {
        if (frame > 0) simulation.step(world);
        if (world.halt) {
            result.fault = {frame, *world.halt};
            break;
        }
        std::vector<Cell> row = std::visit(RowOf{simulation.mod(), simulation.script().setup}, world.subject);
        row.resize(result.columns.size());
        for (std::size_t i = 0; i < row.size(); ++i) result.columns[i].cells.push_back(row[i]);
    }
    return result;
}

}  // namespace tickscope
