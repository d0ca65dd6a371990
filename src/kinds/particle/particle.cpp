// A particle's creation, movement and looks. Its ageing is in particle_ageing.cpp.
#include "kinds/particle/particle.h"

#include "kinds/particle/particle_interval.h"
#include "kinds/particle/particle_script.h"

namespace tickscope {
namespace {

constexpr Leptons gas_floor = 5;

// With WindDirection outside the table the game's drift is unpredictable. None is shown, and its calculation says so.
Coord wind_offset(const Globals& globals, bool is_gas) {
    constexpr Coord offsets[]{{0, -2}, {2, -2}, {2, 0}, {2, 2}, {0, 2}, {-2, 2}, {-2, 0}, {-2, -2}};
    const int direction = *globals.wind_direction;
    if (direction < 0 || direction > 7) return {};
    return is_gas && direction == 3 ? Coord{1, 2} : offsets[direction];
}

Rgb blend(Rgb a, Rgb b, double share) {
    const auto channel = [&](int from, int to) {
        return static_cast<std::uint8_t>(truncate32(from * (1 - share) + to * share));
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b)};
}

Rgb pick_first_colour(const ParticleType& keys, Random& random) {
    if (keys.colours->empty()) return {};
    const Rgb a = rgb_of(*keys.start_colour_1);
    const Rgb b = rgb_of(*keys.start_colour_2);
    return a == Rgb{} && b == Rgb{} ? keys.colours->front() : blend(a, b, single(random.real(0, 1)));
}

}  // namespace

OrHalt<Particle> Particle::create(const Calc& calc, const Mod& mod, const ParticleStart& start, Random& random) {
    const ParticleType& keys = mod.type<ParticleType>(start.type);
    const std::int64_t bonus_range = *keys.behaviour == Behaviour::Railgun ? 10 : *keys.max_ec;
    if (bonus_range == 0) {
        return stop(calc, HaltKind::DivideByZero, text_of("Creating {} divides by MaxEC, which is 0.", keys.id),
                    keys.max_ec);
    }
    const Coord offset = start.target - start.origin;
    const std::int64_t bonus = std::abs((start.lifetime_draw ? *start.lifetime_draw : random.draw()) % bonus_range);
    Particle particle{
        .type = start.type,
        .id = start.id,
        .position = {start.origin.x, start.origin.y, std::max(start.origin.z, 0)},
        .direction = course_of(offset).direction,
        .exact = {single(start.origin.x), single(start.origin.y), single(start.origin.z)},
        .speed = single(*keys.velocity + (*keys.behaviour == Behaviour::Smoke ? random.rem(2) : 0)),
        .damage_countdown = u16(*keys.max_dc),
        .state = *keys.start_state,
        .interval = particle_interval(silently, keys, mod.engine, offset).stored,
        .translucency = s8(*keys.translucency),
        .bank = *keys.behaviour == Behaviour::Fire ? facing_bank(start.origin, start.target) : 0,
        .first_colour = pick_first_colour(keys, random),
    };
    particle.life = calc.step("Life")
                        .formula("MaxEC + a random bonus, kept in 16 bits")
                        .numbers("{} + {}", *keys.max_ec, bonus)
                        .from(keys.max_ec)
                        .gives(u16(*keys.max_ec + bonus), Unit::GameFrames);
    return particle;
}

OrHalt<Particle> Particle::gas_successor(const Mod& mod, int new_id, Random& random) const {
    const ParticleType& keys = mod.type<ParticleType>(type);
    const Integers& offset = *keys.next_offset;
    auto next = create(silently, mod,
                       {*keys.next->index, position + Coord{offset[0], offset[1], offset[2]}, {}, new_id}, random);
    if (!next) return next;
    next->is_successor = true;
    next->speed = speed;
    next->drift = drift;
    return next;
}

OrHalt<void> Particle::move(const Calc& calc, const Turn& turn) {
    const ParticleType& keys = turn.mod.type<ParticleType>(type);
    const int wind = *keys.wind_effect;
    switch (*keys.behaviour) {
    case Behaviour::Fire:
        if (speed > 0) position = position + stride;
        break;
    case Behaviour::Smoke: {
        const Coord gust = wind_offset(turn.mod.globals, false);
        position = position + Coord{mul32(wind, gust.x), mul32(wind, gust.y), truncate32(speed)} + drift;
        break;
    }
    case Behaviour::Gas:
    case Behaviour::WeakGas:
        if (wind > 10) {
            return stop(calc, HaltKind::DivideByZero,
                        "Moving gas divides by 10 / WindEffect, which is 0 for a WindEffect above 10.",
                        keys.wind_effect);
        }
        if (wind > 0 && turn.clock % (10 / wind) == 0) position = position + wind_offset(turn.mod.globals, true);
        if (turn.clock % 2 != 0) {
            if (position.z > gas_floor) position.z = std::max(position.z - 2, gas_floor);
            position = position + drift;
            position.z = std::max(position.z, gas_floor);
        }
        break;
    default: break;
    }
    return {};
}

OrHalt<void> Particle::check_drawing(const Calc& calc, const Turn& turn) const {
    const ParticleType& keys = turn.mod.type<ParticleType>(type);
    const Setup& setup = turn.script.setup;
    if (!keys.is_pixel() || !keys.colours->empty() || !setup[drawn_field].value_or(true)) return {};
    if (*keys.behaviour == Behaviour::Spark && setup[detail_field] == 0) return {};
    return stop(calc, HaltKind::EmptyColourList, text_of("Drawing {} reads its ColorList, which is empty.", keys.id),
                keys.colours);
}

ArtFrame Particle::shape(const Calc& calc, const Mod& mod) const {
    const ParticleType& keys = mod.type<ParticleType>(type);
    if (!keys.is_stepped()) {
        calc.decide("{}", keys.is_pixel() ? "Drawn as one pixel" : "Picture 0, for as long as it lives")
            .from(keys.behaviour);
        return 0;
    }
    StepWriter step = calc.step("Picture drawn");
    if (*keys.behaviour == Behaviour::Fire) {
        step.formula("state + direction × EndStateAI")
            .numbers("{} + {} × {}", state, bank, *keys.end_state)
            .from(keys.end_state);
    } else {
        step.formula("the state");
    }
    const ArtFrame frame = step.gives(state + bank * *keys.end_state);
    if (frame < 0 || frame >= keys.file.frames) {
        calc.decide("Nothing is drawn").because("{} has {} pictures.", keys.file.name, keys.file.frames).unconfirmed();
    }
    return frame;
}

int Particle::drawn_translucency(int detail) const {
    if (detail < 2) return 0;
    if (translucency >= 75) return 75;
    return translucency == 25 || translucency == 50 ? translucency : 0;
}

Rgb Particle::colour(const Mod& mod) const {
    const Colours& colours = *mod.type<ParticleType>(type).colours;
    if (colours.size() < 2) return first_colour;
    return blend(colour_segment == 0 ? first_colour : colours[colour_segment], colours[colour_segment + 1],
                 colour_blend);
}

}  // namespace tickscope
