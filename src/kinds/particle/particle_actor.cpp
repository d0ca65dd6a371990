#include "kinds/particle/particle_actor.h"

#include "explain/moment.h"
#include "kinds/particle/particle_kind.h"
#include "kinds/particle/particle_script.h"
#include "kinds/particle/released_particle.h"
#include "timing/approximate_paths.h"

namespace tickscope {
namespace {

// The draw that makes a flame fly at exactly its Velocity.
constexpr int even_jitter = 5;

std::optional<Sprite> particle_sprite(SpriteArt& art, const ShapeFile& file, ArtFrame frame) {
    return art.sprite(file, frame, {StandInShape::Particle}, PaletteId::Anim);
}

class ParticleActor final : public ActorOf<ParticleActor, LoneParticle> {
public:
    explicit ParticleActor(const LoneParticle& lone) : ActorOf(lone) {}

    TypeId type() const override { return {TypeKind::Particle, state.particle.type}; }
    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override {
        const std::vector<int> pinned = pinned_jitter(turn.script.setup);
        std::optional<int> jitter = turn.script.seed ? std::nullopt : std::optional(even_jitter);
        if (!pinned.empty()) jitter = pinned[static_cast<std::size_t>(turn.frame - 1) % pinned.size()];

        TICKSCOPE_TRY(state.particle.age(calc, turn, state.random, jitter));
        if (state.particle.dying) return Fate::Gone;
        TICKSCOPE_TRY(state.particle.move(calc, turn));
        return Fate::Lives;
    }

    std::vector<Cell> cells(const Simulation& simulation) const override {
        const Particle& particle = state.particle;
        const Coord offset = particle.position - simulation.script().setup[origin_field];
        return {particle.interval,
                particle.state,
                particle.shape(silently, simulation.mod()),
                particle.translucency,
                particle.damage_tick,
                particle.life,
                offset.x,
                offset.y,
                offset.z};
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        const Mod& mod = moment.simulation.mod();
        const ParticleType& keys = mod.type<ParticleType>(state.particle.type);
        const ArtFrame frame = state.particle.shape(calc, mod);
        note_approximate_path(calc, mod.engine);
        return keys.is_pixel() ? "One pixel" : picture_text(keys.file, frame);
    }

    void draw(Painter& painter) const override { draw_particles(painter, {&state.particle, 1}); }

    std::vector<ActorPart> own_parts(const Simulation& simulation) const override {
        ActorPart part = particle_part(simulation, state.particle);
        part.place = "the particle";
        return {part};
    }

    std::optional<ShownPicture> picture(const Simulation& simulation) const override {
        return particle_picture(simulation.mod(), state.particle);
    }

    void record(TrackRecorder& recorder, int track, const Actor* before) const override {
        record_particle(recorder, track, state.particle);
        if (before && state.particle.state < before->state_as<LoneParticle>()->particle.state)
            recorder.mark(track, MarkKind::Loop, "loops");
    }
};

}  // namespace

OrHalt<AnyActor> ParticleKind::create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) const {
    if (!birth.is_subject) return release_particle(turn, birth, random);
    const Setup& setup = turn.script.setup;
    const auto bonus = turn.script.seed ? setup[lifetime_bonus_field] : setup[lifetime_bonus_field].value_or(0);
    const auto particle = Particle::create(
        calc, turn.mod,
        {birth.type.index, birth.position, birth.position + setup[target_field], birth.object_id, bonus}, random);
    // It is shown as created, and neither its colours nor the detail level change afterwards.
    if (particle) TICKSCOPE_TRY(particle->check_drawing(calc, turn));
    return actor_from<ParticleActor>(
        particle.transform([&](const Particle& made) { return LoneParticle{made, random}; }));
}

std::vector<TraceColumn> ParticleKind::columns() const {
    return {{"interval"}, {"state"}, {"shape"}, {"translucency"}, {"damage_tick"}, {"life"}, {"x"}, {"y"}, {"z"}};
}

std::optional<Sprite> ParticleKind::thumbnail(const Mod& /*mod*/, int /*index*/, const ShapeFile& file, ArtFrame frame,
                                              SpriteArt& art) const {
    return particle_sprite(art, file, frame);
}

ShownPicture particle_picture(const Mod& mod, const Particle& particle) {
    return {&mod.type<ParticleType>(particle.type).file, particle.shape(silently, mod)};
}

ActorPart particle_part(const Simulation& simulation, const Particle& particle) {
    const Mod& mod = simulation.mod();
    const Setup& setup = simulation.script().setup;
    const bool is_pixel = mod.type<ParticleType>(particle.type).is_pixel();
    return {.picture = particle_picture(mod, particle),
            .offset = particle.position - setup[origin_field],
            .translucency = particle.drawn_translucency(setup[detail_field]),
            .colour = is_pixel ? std::optional(particle.colour(mod)) : std::nullopt,
            .damage = particle.damage_tick ? 1 : 0};
}

void draw_particles(Painter& painter, std::span<const Particle> particles) {
    // Thousands of particles show the same few pictures.
    std::map<std::pair<int, ArtFrame>, std::optional<Sprite>> sprites;
    const Picture* dot = painter.art.dot();
    for (const Particle& particle : particles) {
        const ParticleType& type = painter.mod.type<ParticleType>(particle.type);
        if (painter.detail == 0 && (*type.behaviour == Behaviour::Smoke || *type.behaviour == Behaviour::Spark))
            continue;
        const Pixel at = painter.stage.pixel_of(particle.position);
        if (type.is_pixel()) {
            painter.scene.push_back({.picture = dot, .at = at, .colour = particle.colour(painter.mod)});
            continue;
        }
        const ArtFrame frame = particle.shape(silently, painter.mod);
        const auto [known, is_new] = sprites.try_emplace({particle.type, frame});
        if (is_new) known->second = particle_sprite(painter.art, type.file, frame);
        if (const std::optional<Sprite>& sprite = known->second)
            painter.scene.push_back(
                {sprite->picture, at, sprite->palette, particle.drawn_translucency(painter.detail)});
    }
}

void record_particle(TrackRecorder& recorder, int track, const Particle& particle) {
    const Mod& mod = recorder.simulation().mod();
    const ParticleType& type = mod.type<ParticleType>(particle.type);
    const ArtFrame asked = particle.shape(silently, mod);
    recorder.show(track, {.file = type.is_pixel() ? nullptr : &type.file,
                          .picture = asked >= 0 && asked < type.file.frames ? asked : nothing_drawn,
                          .label = type.id});
    if (particle.damage_tick) recorder.mark(track, MarkKind::Damage, "damage tick");
}

}  // namespace tickscope
