// Particles that behave like Fire: the Normalized interval at each distance, and how their states end.
#include "lint/rules/rules.h"
#include "sim/flame_reach.h"
#include "timing/particle_interval.h"
#include "timing/weapon_range.h"

namespace tickscope {
namespace {

// Wider than any map.
constexpr Leptons farthest_shot = 512 * leptons_per_cell;

ParticleInterval interval_at(const ParticleType& flame, Leptons distance) {
    return particle_interval(silently, flame, {distance, 0, 0});
}

// An object id for which this interval stops the game.
std::optional<int> fatal_object_id(int interval) {
    for (const int id : {first_object_id, first_object_id + 1}) {
        if (!step_period(silently, interval, id)) return id;
    }
    return std::nullopt;
}

struct Band {
    Leptons from = 0, to = 0;
};

// The first run of distances within the reach whose interval matches.
std::optional<Band> first_band(const ParticleType& flame, Band reach, bool (*matches)(ParticleInterval)) {
    Leptons from = reach.from;
    while (from <= reach.to && !matches(interval_at(flame, from))) ++from;
    if (from > reach.to) return std::nullopt;
    Leptons to = from;
    while (to < reach.to && matches(interval_at(flame, to + 1))) ++to;
    return Band{from, to};
}

std::string band_text(Band band) {
    return text_of("{} to {} leptons ({:.2f} to {:.2f} cells)", band.from, band.to,
                   static_cast<double>(band.from) / leptons_per_cell, static_cast<double>(band.to) / leptons_per_cell);
}

// `weapon` is null when none fires it.
void check_reach(const Inspected& type, const ParticleType& flame, Band reach, const WeaponType* weapon) {
    // The interval only grows or only shrinks with the distance, so its ends tell whether to look closer.
    const auto is_plain = [&](Leptons distance) {
        const ParticleInterval interval = interval_at(flame, distance);
        return interval.whole == interval.stored && interval.stored > 0;
    };
    if (reach.from > reach.to || (is_plain(reach.from) && is_plain(reach.to))) return;
    const std::string fired = weapon ? text_of("The weapon {} reaches {} leptons", weapon->id, reach.to)
                                     : text_of("No weapon fires it; distances up to {} were tried", reach.to);
    const Origin range = weapon ? Origin(weapon->range) : Origin();
    if (const auto band =
            first_band(flame, reach, [](ParticleInterval at) { return fatal_object_id(at.stored).has_value(); })) {
        const int interval = interval_at(flame, band->from).stored;
        type.report("flame-distance-crash", flame.normalized,
                    "{} stores an interval of -1 or 0 for a target {} away, so the game divides by zero and stops. {}. "
                    "Raise Velocity or FinalDamageState.",
                    said(flame.normalized), band_text(*band), fired)
            .lower_to(Severity::Warning, weapon == nullptr)
            .see(range, "the weapon's range")
            .with({.setup = {.target = {band->from, 0, 0}, .object_id = fatal_object_id(interval)}});
    }
    if (const auto band = first_band(flame, reach, [](ParticleInterval at) { return at.whole != at.stored; })) {
        type.report(
                "flame-interval-wraps", flame.normalized,
                "{} gives an interval that does not fit its byte for a target {} away, so a longer shot can animate "
                "faster than a shorter one. {}.",
                said(flame.normalized), band_text(*band), fired)
            .see(range, "the weapon's range")
            .with({.setup = {.target = {band->from + (band->to - band->from) / 2, 0, 0}}});
    }
}

void check_normalized_interval(const Inspected& type, const ParticleType& flame, std::span<const WeaponRange> ranges) {
    if (*flame.final_damage_state == -1) {
        const Origin cause = written_or(flame.final_damage_state, flame.end_state);
        Report report =
            type.report("flame-interval-zero", cause,
                        "{} gives a Normalized flame an interval of 0 at every distance, so the game divides "
                        "by zero and stops.",
                        said(cause));
        if (*flame.end_state >= 0) report.fix(flame.final_damage_state, *flame.end_state);
        return;
    }
    if (ranges.empty()) check_reach(type, flame, {1, Setup().target.x}, nullptr);
    for (const WeaponRange& range : ranges) {
        check_reach(type, flame, {std::max(range.nearest, 1), std::min(range.farthest, farthest_shot)},
                    &type.mod.weapons[range.weapon]);
    }
}

void check_last_state(const Inspected& type, const ParticleType& flame, Coord target) {
    const int last = *flame.end_state;
    const Script longest{.setup = {.target = target, .lifetime_bonus = std::max(*flame.max_ec, 1) - 1}};
    if (last > 0 && !*flame.delete_on_state_limit) {
        const auto end = follow_flame(type.simulate(longest), last, most_game_frames);
        if (end && end->flame.state == last) {
            type.report("flame-rests-in-next-bank", flame.end_state,
                        "{} is reached after {}, and without DeleteOnStateLimit the flame rests there, showing the "
                        "first frame of the next direction.",
                        said(flame.end_state), count_of(end->frame, "game frame"))
                .fix(flame.delete_on_state_limit, "yes")
                .with(longest)
                .lasting(end->frame + 30);
        }
    }
    if (*flame.max_ec <= 1) return;
    const Script shortest{.setup = {.target = target, .object_id = first_object_id + 1}};
    const auto end = follow_flame(type.simulate(shortest), last, most_game_frames);
    if (end && !end->reached && end->flame.life == 1) {
        type.report("flame-expires-early", flame.max_ec,
                    "{} lets some flames expire in state {} of {}, with a target {} leptons away.", said(flame.max_ec),
                    end->flame.state, last, target.x)
            .with(shortest)
            .lasting(end->frame);
    }
}

void check_fades(const Inspected& type, const ParticleType& flame) {
    constexpr int no_fade = 255;
    const auto is_entered = [&](int state) { return state > *flame.start_state && state <= *flame.end_state; };
    for (const Setting<int>* key : {&flame.translucent_25_state, &flame.translucent_50_state}) {
        if (**key == no_fade || is_entered(**key)) continue;
        type.report("fade-never-happens", *key, "{} never fades it: the flame steps only into states {} to {}.",
                    said(*key), *flame.start_state + 1, *flame.end_state);
    }
    const Setting<int>& light = flame.translucent_25_state;
    const Setting<int>& heavy = flame.translucent_50_state;
    if (is_entered(*light) && is_entered(*heavy) && *light > *heavy) {
        type.report("fade-never-happens", light, "{} comes after {}, so the flame gets more solid again.", said(light),
                    said(heavy))
            .fix(light, *heavy)
            .fix(heavy, *light);
    }
}

}  // namespace

void check_flame(const Inspected& type, const ParticleType& flame) {
    if (*flame.behaviour != Behaviour::Fire) return;
    if (*flame.velocity <= 0) {
        type.report("flame-no-velocity", flame.velocity,
                    "{} leaves the flame no speed, so it dies in its first game frame.", said(flame.velocity));
    }
    if (*flame.start_state < *flame.end_state) check_fades(type, flame);
    if (!makes_step_test(flame)) return;
    const std::vector<WeaponRange>& ranges = type.inspection.ranges_by_particle[type.id.index];
    if (*flame.normalized) check_normalized_interval(type, flame, ranges);
    Leptons farthest = 0;
    for (const WeaponRange& range : ranges) farthest = std::max(farthest, std::min(range.farthest, farthest_shot));
    check_last_state(type, flame, farthest > 0 ? Coord{farthest, 0, 0} : Setup().target);
}

}  // namespace tickscope
