// How a firing weapon is traced, drawn and recorded.
#include "explain/moment.h"
#include "kinds/projectile/projectile_kind.h"
#include "kinds/weapon/firing_range.h"
#include "kinds/weapon/weapon_kind.h"
#include "scene/painter.h"
#include "sim/tracks.h"
#include "timing/approximate_paths.h"

namespace tickscope {
namespace {

enum WeaponTrack { ProjectileTrack, EffectTrack };

class WeaponActor final : public ActorOf<WeaponActor, FiringRange> {
public:
    explicit WeaponActor(FiringRange range) : ActorOf(std::move(range)) {}

    TypeId type() const override { return {TypeKind::Weapon, state.weapon}; }
    OrHalt<Fate> step(const Calc& calc, const Turn& turn) override { return state.step(calc, turn); }
    std::size_t live_objects() const override { return 1 + state.flying.size() + state.firer.live_objects(); }

    std::vector<Cell> cells(const Simulation& simulation) const override {
        const Shot* oldest = state.flying.empty() ? nullptr : &state.flying.front();
        return {state.firer.shots,
                std::max<Tick>(state.firer.reloaded_in - state.now, 0),
                state.muzzle,
                std::int64_t{std::ssize(state.flying)},
                oldest ? oldest->x : -1,
                oldest ? oldest->z : -1,
                oldest ? oldest->shape(aim_in(simulation)) : nothing_drawn,
                state.trailers,
                state.damage,
                state.explosion,
                state.blast_x};
    }

    std::string describe(const Calc& calc, Moment& moment) const override {
        if (state.now == 0)
            calc.decide("Nothing has been fired yet").because("The firer first checks its weapon in game frame 1.");
        if (!state.flying.empty()) {
            const Shot& oldest = state.flying.front();
            const bool homes = aim_in(moment.simulation).projectile.homes();
            calc.decide("Shot {} is {} leptons out and {} up", oldest.serial, oldest.x, oldest.z)
                .because("{}", homes ? "The homing path is not modelled: a real missile climbs and weaves."
                                     : "Gravity pulls it down in every game frame.");
            if (!homes) note_approximate_path(calc, moment.simulation.mod().engine);
        }
        if (state.now > 0 && state.firer.shots == 0) return "It does not fire: the target is out of reach";
        const std::string blast = state.explosion.empty() ? "" : text_of("; {} explodes", state.explosion);
        return text_of("{} fired; {}{}", count_of(state.firer.shots, "shot"), state_name(), blast);
    }

    std::string_view state_name() const override {
        if (state.now < state.firer.reloaded_in) return "reloading";
        return state.firer.is_held(state.now) ? "held by its effect" : "ready";
    }

    void draw(Painter& painter) const override {
        painter.scene.push_back({painter.art.debris()});
        const Setup& setup = painter.setup;
        const WeaponType& weapon = painter.mod.type<WeaponType>(state.weapon);
        for (const Shot& shot : state.flying) {
            const Aim aim(painter.mod, weapon, painter.mod.type<ProjectileType>(*weapon.projectile->index), setup);
            const Coord position = setup[origin_field] + shot.offset(setup);
            auto sprite = *aim.projectile.voxel ? Sprite{painter.art.debris()}
                                                : projectile_sprite(aim.projectile, shot.shape(aim), painter.art);
            if (!sprite) continue;
            if (shot.z > 0)
                painter.scene.push_back(shadow_sprite(sprite->picture, painter.stage.ground_below(position)));
            sprite->at = painter.stage.pixel_of(position);
            painter.scene.push_back(*sprite);
        }
        Painter since_the_shot = painter;
        since_the_shot.frame = state.now - state.firer.shot_in + 1;
        for (const AnyActor& system : state.firer.systems) system->draw(since_the_shot);
    }

    std::vector<ActorPart> own_parts(const Simulation& /*simulation*/) const override {
        return {{.place = "the firer"}};
    }

    std::vector<ActorPart> parts(const Simulation& simulation) const override {
        std::vector<ActorPart> all;
        for (const Shot& shot : state.flying) {
            const Aim aim = aim_in(simulation);
            all.push_back({.place = "projectile",
                           .id = aim.projectile.id,
                           .picture = {&aim.projectile.file, shot.shape(aim)},
                           .offset = shot.offset(aim.setup),
                           .palette = palette_of(aim.projectile),
                           .serial = shot.serial});
        }
        for (const AnyActor& system : state.firer.systems) all.append_range(system->parts(simulation));
        return all;
    }

    void record(TrackRecorder& recorder, int track, const Actor* /*before*/) const override {
        recorder.show(track, {.label = state_name(),
                              .state = state.firer.is_held(state.now) && state.now >= state.firer.reloaded_in
                                           ? TrackSpan::State::Paused
                                           : TrackSpan::State::Running});
        if (state.now == 0) return;
        if (state.firer.shot_in == state.now)
            recorder.mark(track, MarkKind::Start, text_of("shot {}", state.firer.shots));
        if (state.blast_in == state.now) recorder.mark(track, MarkKind::Damage, "blast");
        if (!state.flying.empty()) {
            const Aim aim = aim_in(recorder.simulation());
            const ArtFrame shape = state.flying.front().shape(aim);
            recorder.show(
                recorder.slot_track(ProjectileTrack, "Projectile"),
                {.file = shape < 0 ? nullptr : &aim.projectile.file, .picture = shape, .label = aim.projectile.id});
        }
        if (!state.firer.systems.empty())
            recorder.show(recorder.slot_track(EffectTrack, "Effect"),
                          {.label = recorder.simulation().type<WeaponType>().system->name});
    }

private:
    // Only while something flies, since it then has a projectile.
    static Aim aim_in(const Simulation& simulation) {
        const auto& weapon = simulation.type<WeaponType>();
        return {simulation.mod(), weapon, simulation.mod().type<ProjectileType>(*weapon.projectile->index),
                simulation.script().setup};
    }
};

}  // namespace

OrHalt<AnyActor> WeaponKind::create(const Calc& /*calc*/, const Turn& /*turn*/, const Birth& birth,
                                    Random random) const {
    return AnyActor(std::make_unique<WeaponActor>(FiringRange{birth.type.index, {random}, random.fork()}));
}

std::vector<TraceColumn> WeaponKind::columns() const {
    return {{"shots"}, {"reload"},   {"muzzle"}, {"flying"},    {"x"},      {"z"},
            {"shape"}, {"trailers"}, {"damage"}, {"explosion"}, {"blast_x"}};
}

}  // namespace tickscope
