// What each behaviour does to a particle in one game frame, before it moves (docs/engine/particles.md, section 6).
#include "kinds/particle/particle.h"
#include "kinds/particle/particle_interval.h"
#include "kinds/particle/particle_script.h"

namespace tickscope {

OrHalt<void> Particle::age(const Calc& calc, const Turn& turn, Random& random, std::optional<int> jitter) {
    const ParticleType& keys = turn.mod.type<ParticleType>(type);
    damage_tick = false;
    OrHalt<void> aged;
    switch (*keys.behaviour) {
    case Behaviour::Fire: aged = age_fire(calc, keys, jitter ? *jitter : random.rem(10)); break;
    case Behaviour::Smoke: aged = age_smoke(calc, turn, random); break;
    case Behaviour::Gas:
    case Behaviour::WeakGas:
        stir_gas(calc, turn, random);
        aged = cycle_states(calc, keys);
        break;
    case Behaviour::Web:
        damage_tick = !keys.warhead->name.empty();
        aged = cycle_states(calc, keys);
        break;
    case Behaviour::Spark:
    case Behaviour::Railgun: age_pixel(calc, turn, random); break;
    case Behaviour::None: break;
    }
    const bool lacks_system = is_successor && !turn.mod.engine.successor_joins_its_system;
    if (damage_tick && lacks_system && *keys.behaviour == Behaviour::Fire && turn.script.setup[occupied_field]) {
        return stop(calc, HaltKind::MissingOwner,
                    text_of("{} came from NextParticle, so it lacks the system that hurting an object needs (read in "
                            "the engine's source, not run).",
                            keys.id),
                    keys.damage, keys.max_dc);
    }
    life = u16(life - 1);
    if (life == 0) die(calc, "Its life has run out.");
    return aged;
}

void Particle::die(const Calc& calc, std::string_view why) {
    calc.decide("It dies").because("{}", why);
    dying = true;
}

OrHalt<bool> Particle::step_if_due(const Calc& calc, const ParticleType& keys) {
    const auto period = step_period(calc, interval, id);
    if (!period) return std::unexpected(period.error());
    const std::int64_t own_clock = add32(sub32(*keys.max_ec, life), id);
    const std::int64_t remainder = own_clock % *period;
    (remainder == 0 ? calc.decide("Goes from state {} to {}", state, s8(state + 1))
                    : calc.decide("Stays in state {}", state))
        .formula("it advances when (MaxEC − life + id) leaves no remainder")
        .numbers("({} − {} + {}) / {} leaves {}", *keys.max_ec, life, id, *period, remainder);
    if (remainder == 0) state = s8(state + 1);
    return remainder == 0;
}

void Particle::count_down_to_damage(const Calc& calc, const ParticleType& keys, bool can_hurt) {
    damage_countdown = u16(damage_countdown - 1);
    if (damage_countdown != 0 || *keys.damage == 0 || !can_hurt) return;
    calc.decide("A damage tick").from(keys.max_dc, keys.damage);
    damage_tick = true;
    damage_countdown = u16(*keys.max_dc);
}

OrHalt<void> Particle::age_fire(const Calc& calc, const ParticleType& keys, int jitter) {
    if (speed <= 0) {
        die(calc, "A flame whose speed is 0 or less goes out.");
        return {};
    }
    // 0.72 to 1.08, and 0.90 on average: flames fly slower than Velocity.
    const float factor = single((jitter - 5) / 50.0 + 1);
    const auto stride_along = [&](float share) { return truncate32(share * factor * speed); };
    stride = {stride_along(direction.x), stride_along(direction.y), stride_along(direction.z)};

    if (state < *keys.end_state) {
        const auto stepped = step_if_due(calc, keys);
        if (!stepped) return std::unexpected(stepped.error());
        if (*stepped && state == *keys.translucent_25_state) translucency = 25;
        if (*stepped && state == *keys.translucent_50_state) translucency = 50;
        if (state == *keys.end_state && *keys.delete_on_state_limit) {
            die(calc, "It has reached EndStateAI, and DeleteOnStateLimit is set.");
            return {};
        }
    } else {
        calc.decide("Rests in state {}", state).from(keys.end_state, keys.delete_on_state_limit);
    }
    speed = single(speed - *keys.deacc);
    count_down_to_damage(calc, keys, state <= *keys.final_damage_state);
    return {};
}

void Particle::wander(Random& random, int one_in) {
    if (random.between(1, one_in) != 1) return;
    Leptons& axis = random.between(0, 1) == 0 ? drift.x : drift.y;
    axis = std::clamp(axis + random.between(-1, 1), -5, 5);
}

OrHalt<void> Particle::age_smoke(const Calc& calc, const Turn& turn, Random& random) {
    const ParticleType& keys = turn.mod.type<ParticleType>(type);
    if (turn.clock % 2 != 0) {
        wander(random, 4);
        drift.z = 0;
    }
    if (state < *keys.end_state) {
        TICKSCOPE_TRY(step_if_due(calc, keys));
        if (state == *keys.end_state && *keys.delete_on_state_limit)
            die(calc, "It has reached EndStateAI, and DeleteOnStateLimit is set.");
    } else {
        calc.decide("Rests in state {}", state).from(keys.end_state, keys.delete_on_state_limit);
    }
    if (speed > 3) speed = single(speed - *keys.deacc);
    return {};
}

void Particle::stir_gas(const Calc& calc, const Turn& turn, Random& random) {
    const ParticleType& keys = turn.mod.type<ParticleType>(type);
    if (turn.clock % 2 == 0) {
        wander(random, 8);
        drift.z = position.z > 5 ? std::max(drift.z - 1, -5) : std::max(drift.z, 0);
    }
    count_down_to_damage(calc, keys, *keys.behaviour == Behaviour::Gas);
}

OrHalt<void> Particle::cycle_states(const Calc& calc, const ParticleType& keys) {
    TICKSCOPE_TRY(step_if_due(calc, keys));
    // Equality only: a state that gets past the end keeps climbing.
    if (state != *keys.end_state) return {};
    if (*keys.delete_on_state_limit) {
        die(calc, "It has reached EndStateAI, and DeleteOnStateLimit is set.");
    } else {
        calc.decide("Starts again from state 0").from(keys.end_state, keys.delete_on_state_limit);
        state = 0;
    }
    return {};
}

void Particle::age_pixel(const Calc& calc, const Turn& turn, Random& random) {
    const ParticleType& keys = turn.mod.type<ParticleType>(type);
    if (*keys.behaviour == Behaviour::Spark) {
        // The pull counts twice in the stride.
        const double gravity = *turn.mod.globals.gravity;
        direction.z = single(direction.z - gravity);
        exact = {single(position.x + double{direction.x}), single(position.y + double{direction.y}),
                 single(position.z + double{single(direction.z - gravity)})};
        if (exact.z < 0) {
            die(calc, "A spark goes out when it hits the ground.");
            if (exact.z > -100) exact.z = 0;
        }
    } else {
        exact = {exact.x + speed * direction.x, exact.y + speed * direction.y, exact.z + speed * direction.z};
        speed = single(speed + random.real(-0.5, 0.5) * 0.1);
    }
    position = {truncate32(exact.x), truncate32(exact.y), truncate32(exact.z)};

    colour_blend += *keys.colour_speed + random.real(0, 0.05);
    if (colour_blend <= 1) return;
    const bool has_more = colour_segment < static_cast<int>(keys.colours->size()) - 2;
    colour_segment += has_more ? 1 : 0;
    colour_blend = has_more ? 0 : 1;
}

}  // namespace tickscope
