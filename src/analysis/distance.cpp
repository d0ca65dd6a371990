#include "analysis/distance.h"

#include <ranges>

#include "analysis/what_if.h"
#include "kinds/particle/particle_interval.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr Leptons shortest_default_plot = 10 * leptons_per_cell;

bool stops_game(const ParticleType& type, int interval, int id) {
    return makes_step_test(type) && !step_period(silently, interval, id);
}

DistanceStep tread(const ParticleType& type, Leptons from, Leptons to, const ParticleInterval& interval) {
    return {from,
            to,
            interval.whole,
            interval.stored,
            stops_game(type, interval.stored, first_object_id),
            stops_game(type, interval.stored, first_object_id + 1)};
}

// Where the unwrapped interval never returns to a value, the end of each tread is found by halving.
std::vector<DistanceStep> staircase(const ParticleType& type, const Profile& engine, Leptons farthest) {
    const auto interval_at = [&](Leptons distance) {
        return particle_interval(silently, type, engine, {distance, 0, 0});
    };
    const int growth = interval_never_turns_back(type, engine) ? 2 : 1;
    std::vector<DistanceStep> steps;
    for (Leptons from = 1; from <= farthest; from = steps.back().to + 1) {
        const ParticleInterval interval = interval_at(from);
        const auto holds = [&](Leptons distance) {
            return distance <= farthest && interval_at(distance).whole == interval.whole;
        };
        Leptons to = from;
        Leptons stride = 1;
        for (; holds(to + stride); stride *= growth) to += stride;
        for (stride /= 2; stride > 0; stride /= 2) to += holds(to + stride) ? stride : 0;
        steps.push_back(tread(type, from, to, interval));
    }
    return steps;
}

std::vector<StoppingBand> stopping_bands_of(const std::vector<DistanceStep>& steps) {
    std::vector<StoppingBand> bands;
    for (const DistanceStep& step : steps) {
        if (step.stops_even || step.stops_odd) bands.push_back({step.from, step.to, step.stops_even, step.stops_odd});
    }
    return bands;
}

Leptons with_margin(double distance) {
    const double cells = std::ceil(std::min<double>(distance * 1.25, farthest_plotted) / leptons_per_cell);
    return static_cast<Leptons>(cells) * leptons_per_cell;
}

Leptons default_farthest(const ParticleType& type, const Profile& engine, const DistancePlot& plot, Coord target) {
    double wanted = course_of(target).length;
    for (const WeaponRange& weapon : plot.weapons) wanted = std::max<double>(wanted, weapon.farthest);
    const Leptons farthest = std::max(with_margin(wanted), shortest_default_plot);
    const Leptons sought = std::min(4 * farthest, farthest_plotted);
    for (const StoppingBand& band : stopping_bands_of(staircase(type, engine, sought))) {
        if (band.to < sought) return std::max(farthest, with_margin(band.to));
    }
    return farthest;
}

DistanceStep::Reaches reaches_at(const Simulation& flame, Coord target) {
    Script script = flame.script();
    script.setup.set(target_field, target);
    const auto with_id = [&](int id) {
        script.setup.set(object_id_field, id);
        const auto reach = flame_reach(flame.with(flame.subject(), script));
        return reach ? std::optional(*reach) : std::nullopt;
    };
    const int even_id = flame.script().setup[object_id_field].value_or(first_object_id) & ~1;
    return {with_id(even_id), with_id(even_id + 1)};
}

Simulation without_deacc(const Simulation& flame) {
    const ParticleType& type = flame.type<ParticleType>();
    const KeyChange no_deacc{type.deacc.key, "0"};
    return *type.deacc == 0 ? flame : WhatIf(flame).with(flame.subject(), {&no_deacc, 1}).value_or(flame);
}

// Nothing happens at the target, so a flight depends on the distance only through the stored interval.
void add_reaches(const Simulation& simulation, DistancePlot& plot) {
    const Simulation flame = motion_alone(simulation, {.type = plot.particle});
    const Simulation steady = without_deacc(flame);
    std::array<const DistanceStep*, 256> first_with_interval{};
    for (DistanceStep& step : plot.steps) {
        const DistanceStep*& known = first_with_interval[u8(step.stored)];
        step.reach = known ? known->reach : reaches_at(flame, {step.from, 0, 0});
        step.reach_without_deacc = known ? known->reach_without_deacc : reaches_at(steady, {step.from, 0, 0});
        known = &step;
    }
}

}  // namespace

const DistanceStep& DistancePlot::at(Leptons distance) const {
    return *std::ranges::lower_bound(steps, std::min(distance, farthest), {}, &DistanceStep::to);
}

std::optional<DistancePlot> distance_plot(const Simulation& simulation, std::optional<Leptons> farthest) {
    const Mod& mod = simulation.mod();
    // What an animation releases is not aimed at the target.
    const TypeKind kind = simulation.subject().kind;
    if (kind != TypeKind::Particle && kind != TypeKind::ParticleSystem) return std::nullopt;
    const std::vector<TypeId> types = types_played_with(mod, simulation.subject());
    const auto particle = std::ranges::find(types, TypeKind::Particle, &TypeId::kind);
    if (particle == types.end()) return std::nullopt;
    const ParticleType& type = mod.type<ParticleType>(particle->index);
    const bool is_flame = *type.behaviour == Behaviour::Fire;
    DistancePlot plot{.particle = *particle,
                      .depends_on_distance = is_flame && *type.normalized,
                      .has_approximate_reaches = is_flame && mod.engine.has_approximate_paths,
                      .weapons = std::ranges::to<std::vector>(weapon_ranges(mod, simulation.subject()))};
    plot.farthest = farthest ? std::clamp(*farthest, 1, farthest_plotted)
                             : default_farthest(type, mod.engine, plot, simulation.script().setup[target_field]);
    plot.steps = staircase(type, mod.engine, plot.farthest);
    plot.stopping_bands = stopping_bands_of(plot.steps);
    if (is_flame) add_reaches(simulation, plot);
    return plot;
}

DistanceStep step_at_target(const Simulation& simulation, TypeId particle) {
    const Simulation alone = motion_alone(simulation, {.type = particle});
    const ParticleType& type = alone.type<ParticleType>();
    const Coord target = alone.script().setup[target_field];
    const Leptons distance = truncate32(course_of(target).length);
    DistanceStep step = tread(type, distance, distance, particle_interval(silently, type, alone.mod().engine, target));
    if (*type.behaviour != Behaviour::Fire) return step;
    step.reach = reaches_at(alone, target);
    step.reach_without_deacc = reaches_at(without_deacc(alone), target);
    return step;
}

}  // namespace tickscope
