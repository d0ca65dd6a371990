// How a particle system is traced, drawn and recorded.
#include "explain/moment.h"
#include "kinds/particle/particle_actor.h"
#include "kinds/particle_system/particle_system.h"
#include "kinds/particle_system/particle_system_kind.h"
#include "timing/approximate_paths.h"

namespace tickscope {
namespace {

constexpr Tick laser_frames = 10;

bool has_laser(const ParticleSystemType& keys) { return *keys.behaviour == Behaviour::Railgun && *keys.laser; }

class ParticleSystemActor final : public ActorOf<ParticleSystemActor, ParticleSystem> {
public:
    explicit ParticleSystemActor(ParticleSystem system) : ActorOf(std::move(system)) {}

    TypeId type() const override { return {TypeKind::ParticleSystem, state.type}; }
    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override { return state.step(calc, turn); }

    std::size_t live_objects() const override { return 1 + state.particles.size(); }
    int objects_made() const override { return state.emitted; }

    std::vector<Cell> cells(const Simulation& /*simulation*/) const override {
        return {state.emitted, std::int64_t{std::ssize(state.particles)}};
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        note_approximate_path(calc, moment.simulation.mod().engine);
        return text_of("{} alive; {} emitted so far", count_of(std::ssize(state.particles), "particle"), state.emitted);
    }

    void draw(Painter& painter) const override {
        const ParticleSystemType& keys = painter.mod.type<ParticleSystemType>(state.type);
        if (has_laser(keys) && state.has_run && painter.frame <= laser_frames) {
            const Pixel start = painter.stage.pixel_of(state.position);
            const Pixel end = painter.stage.pixel_of(state.aim) - start;
            const int steps = std::max({std::abs(end.x), std::abs(end.y), 1});
            const Picture* dot = painter.art.dot();
            for (std::int64_t i = 0; i <= std::min(steps, largest_view.width()); ++i)
                painter.scene.push_back({.picture = dot,
                                         .at = start + limited_pixel(end.x * i / steps, end.y * i / steps),
                                         .colour = rgb_of(*keys.laser_colour)});
        }
        draw_particles(painter, state.particles);
    }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        const ParticleSystemType& keys = simulation.mod().type<ParticleSystemType>(state.type);
        return {{.place = "the laser",
                 .colour = has_laser(keys) ? std::optional(rgb_of(*keys.laser_colour)) : std::nullopt}};
    }

    std::vector<ActorPart> parts(const Simulation& simulation) const override {
        const Mod& mod = simulation.mod();
        std::vector<ActorPart> all;
        all.reserve(state.particles.size());
        for (const Particle& particle : state.particles) {
            ActorPart& part = all.emplace_back(particle_part(simulation, particle));
            part.place = "particle";
            part.id = mod.type<ParticleType>(particle.type).id;
            part.serial = particle.id;
        }
        return all;
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        const Mod& mod = recorder.simulation().mod();
        recorder.show(track, {.label = mod.type<ParticleSystemType>(state.type).id});
        for (const Particle& particle : state.particles) {
            const bool is_new = !before || sub32(particle.id, before->state_as<ParticleSystem>()->next_id) >= 0;
            if (const auto own = recorder.particle_track(particle.id, mod.type<ParticleType>(particle.type).id, is_new))
                record_particle(recorder, *own, particle);
        }
    }
};

}  // namespace

OrHalt<AnyActor> ParticleSystemKind::create(const Calc& calc, const Turn& turn, const Birth& birth,
                                            Random random) const {
    return actor_from<ParticleSystemActor>(
        ParticleSystem::create(calc, turn, birth.type.index, birth.object_id, random));
}

std::vector<TraceColumn> ParticleSystemKind::columns() const { return {{"emitted"}, {"alive"}}; }

}  // namespace tickscope
