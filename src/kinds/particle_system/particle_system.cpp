#include "kinds/particle_system/particle_system.h"

#include <functional>
#include <ranges>
#include <utility>

#include "kinds/particle_system/particle_system_type.h"

namespace tickscope {
namespace {

bool only_holds(Behaviour behaviour) {
    return behaviour == Behaviour::Gas || behaviour == Behaviour::WeakGas || behaviour == Behaviour::Web;
}

}  // namespace

OrHalt<ParticleSystem> ParticleSystem::create(const Calc& calc, const Turn& turn, int type, int id, Random random) {
    const ParticleSystemType& keys = turn.mod.type<ParticleSystemType>(type);
    const Setup& setup = turn.script.setup;
    ParticleSystem system{.type = type,
                          .position = setup[origin_field],
                          .aim = setup[origin_field] + setup[target_field],
                          .lifetime = *keys.lifetime,
                          .gap = single(*keys.spawn_frames),
                          .spark_frames = *keys.spark_spawn_frames,
                          .next_id = add32(id, 1),
                          .random = random};
    // These emit nothing: whatever starts one puts a particle into it.
    if (only_holds(*keys.behaviour) && particle_held_by(turn.mod, keys)) {
        calc.decide("It is given one particle")
            .because("A {} system emits nothing itself.", behaviour_names[*keys.behaviour])
            .from(keys.holds);
        TICKSCOPE_TRY(system.emit(calc, turn, system.position, system.aim));
    }
    return system;
}

OrHalt<Fate> ParticleSystem::step(const Calc& calc, const Turn& turn) {
    TICKSCOPE_TRY(run_behaviour(calc, turn));
    for (const Particle& particle : particles) TICKSCOPE_TRY(particle.check_drawing(calc, turn));
    has_run = true;
    lifetime = sub32(lifetime, 1);
    if (lifetime == 0) close(calc, "Its Lifetime has run out.");
    if (!closing || !particles.empty()) return Fate::Lives;
    calc.decide("It is removed").because("It is closing, and holds no more particles.").unconfirmed();
    return Fate::Gone;
}

OrHalt<void> ParticleSystem::run_behaviour(const Calc& calc, const Turn& turn) {
    const Behaviour behaviour = *turn.mod.type<ParticleSystemType>(type).behaviour;
    if (behaviour == Behaviour::None) return {};
    if (behaviour == Behaviour::Fire) {
        for (Particle& particle : std::views::reverse(particles)) {
            TICKSCOPE_TRY(particle.age(silently, turn, random));
            TICKSCOPE_TRY(particle.move(calc, turn));
        }
        std::erase_if(particles, std::mem_fn(&Particle::dying));
        return closing ? OrHalt<void>{} : emit_flame(calc, turn);
    }
    if (behaviour == Behaviour::Smoke || only_holds(behaviour)) {
        TICKSCOPE_TRY(age_all(turn, behaviour == Behaviour::Smoke ? Order::FirstToLast : Order::LastToFirst));
        TICKSCOPE_TRY(replace_dying_and_move(calc, turn));
        return behaviour == Behaviour::Smoke ? emit_puff(calc, turn) : OrHalt<void>{};
    }
    if (behaviour == Behaviour::Spark) {
        TICKSCOPE_TRY(emit_sparks(calc, turn));
    } else if (!has_run) {
        TICKSCOPE_TRY(lay_trace(calc, turn));
    }
    TICKSCOPE_TRY(age_all(turn, Order::FirstToLast));
    std::erase_if(particles, std::mem_fn(&Particle::dying));
    return {};
}

OrHalt<void> ParticleSystem::age_all(const Turn& turn, Order order) {
    for (std::size_t i = 0; i < particles.size(); ++i) {
        TICKSCOPE_TRY(
            particles[order == Order::FirstToLast ? i : particles.size() - 1 - i].age(silently, turn, random));
    }
    return {};
}

OrHalt<void> ParticleSystem::replace_dying_and_move(const Calc& calc, const Turn& turn) {
    std::vector<Particle> dead;
    for (Particle& particle : std::views::reverse(particles)) {
        if (particle.dying) {
            dead.push_back(particle);
        } else {
            TICKSCOPE_TRY(particle.move(calc, turn));
        }
    }
    std::erase_if(particles, std::mem_fn(&Particle::dying));
    for (const Particle& parent : dead) TICKSCOPE_TRY(add_successors(calc, turn, parent));
    return {};
}

OrHalt<void> ParticleSystem::add_successors(const Calc& calc, const Turn& turn, const Particle& parent) {
    const ParticleType& keys = turn.mod.type<ParticleType>(parent.type);
    if (!keys.next->index) return {};
    if (*turn.mod.type<ParticleSystemType>(type).behaviour != Behaviour::Smoke) {
        return add(calc, parent.gas_successor(turn.mod, next_id, random));
    }
    const int eighth = *keys.radius >> 3;
    if (eighth == 0) {
        return stop(calc, HaltKind::DivideByZero,
                    text_of("Placing the successors of {} divides by Radius / 8, which is 0.", keys.id), keys.next,
                    keys.radius);
    }
    const auto spread = [&] {
        const int draw = random.rem(eighth);
        return draw > 0 ? draw + eighth : draw - eighth;
    };
    const Coord apart{spread(), spread(), 0};
    for (const Coord origin : {parent.position + apart, parent.position - apart}) {
        TICKSCOPE_TRY(add(calc, turn, *keys.next->index, origin, {}));
        particles.back().is_successor = true;
        particles.back().speed = parent.speed;
        particles.back().translucency = s8(parent.translucency + (random.between(0, 5) > 0 ? 25 : 0));
    }
    return {};
}

OrHalt<void> ParticleSystem::add(const Calc& calc, const Turn& turn, int particle_type, Coord origin, Coord target) {
    return add(calc, Particle::create(silently, turn.mod, {particle_type, origin, target, next_id}, random));
}

OrHalt<void> ParticleSystem::add(const Calc& calc, const OrHalt<Particle>& particle) {
    if (particles.size() >= most_live_objects) {
        return stop(calc, HaltKind::ObjectLimit, "The system holds more than 100,000 particles.");
    }

    if (!particle) return std::unexpected(particle.error());
    next_id = add32(next_id, 1);
    particles.push_back(*particle);
    return {};
}

OrHalt<void> ParticleSystem::emit(const Calc& calc, const Turn& turn, Coord origin, Coord target) {
    const ParticleSystemType& keys = turn.mod.type<ParticleSystemType>(type);
    const auto held = particle_held_by(turn.mod, keys);
    if (!held) return stop(calc, HaltKind::MissingType, text_of("{} has no particle to emit.", keys.id), keys.holds);
    TICKSCOPE_TRY(add(calc, turn, *held, origin, target));
    ++emitted;
    return {};
}

void ParticleSystem::close(const Calc& calc, std::string_view why) {
    if (!std::exchange(closing, true)) calc.decide("It is closing").because("{} It goes on ageing what it holds.", why);
}

}  // namespace tickscope
