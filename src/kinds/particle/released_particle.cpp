#include "kinds/particle/released_particle.h"

#include "kinds/particle/particle_actor.h"

namespace tickscope {
namespace {

struct ReleasedParticle {
    Particle particle;
    Random random;
    Tick released_in = 0;
    bool operator==(const ReleasedParticle&) const = default;
};

// It is never the subject, so nothing traces or describes it.
class ReleasedParticleActor final : public ActorOf<ReleasedParticleActor, ReleasedParticle> {
public:
    explicit ReleasedParticleActor(const ReleasedParticle& released) : ActorOf(released) {}

    TypeId type() const override { return {TypeKind::Particle, state.particle.type}; }

    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override {
        // The system is older than any animation, so its turn in that game frame is over.
        if (turn.frame == state.released_in) return Fate::Lives;
        Particle& particle = state.particle;
        TICKSCOPE_TRY(particle.age(calc, turn, state.random));
        if (!particle.dying) return particle.move(calc, turn).transform([] { return Fate::Lives; });
        if (!turn.mod.type<ParticleType>(particle.type).next->index) return Fate::Gone;
        const auto successor = particle.gas_successor(turn.mod, add32(particle.id, 1), state.random);
        if (!successor) return std::unexpected(successor.error());
        particle = *successor;
        TICKSCOPE_TRY(particle.check_drawing(calc, turn));
        return Fate::Lives;
    }

    std::vector<Cell> cells(const Simulation& /*simulation*/) const override { return {}; }
    std::string describe(const Calc& /*calc*/, Moment& /*moment*/) const override { return {}; }

    // In front of the animations, so that the one that released it does not hide it.
    std::int64_t draw_order(const Mod& /*mod*/) const override { return std::numeric_limits<std::int64_t>::max(); }
    void draw(Painter& painter) const override { draw_particles(painter, {&state.particle, 1}); }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        return {particle_part(simulation, state.particle)};
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        record_particle(recorder, track, state.particle);
        if (before && before->state_as<ReleasedParticle>()->particle.id != state.particle.id)
            recorder.mark(track, MarkKind::Next, "turns into " + recorder.simulation().mod().registry[type()].id);
    }
};

}  // namespace

OrHalt<AnyActor> release_particle(const Turn& turn, const Birth& birth, Random random) {
    // Like a successor, it is taken to be aimed at the map's corner.
    const auto particle =
        Particle::create(silently, turn.mod, {birth.type.index, birth.position, {}, birth.object_id}, random);
    if (particle) TICKSCOPE_TRY(particle->check_drawing(silently, turn));
    return actor_from<ReleasedParticleActor>(
        particle.transform([&](const Particle& made) { return ReleasedParticle{made, random, turn.frame}; }));
}

}  // namespace tickscope
