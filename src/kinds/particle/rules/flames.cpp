// Particles that behave like Fire: the Normalized interval at each distance, and how their states end.
#include "kinds/particle/flame_reach.h"
#include "kinds/particle/particle_interval.h"
#include "kinds/particle/particle_script.h"
#include "kinds/particle/rules/checks.h"
#include "sim/playback.h"

namespace tickscope {
namespace {

// Wider than any map.
constexpr Leptons farthest_shot = 512 * leptons_per_cell;

ParticleInterval interval_at(const Inspected& flame, Leptons distance) {
    return particle_interval(silently, flame.mod.type<ParticleType>(flame.id.index), flame.mod.engine,
                             {distance, 0, 0});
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
std::optional<Band> first_band(const Inspected& flame, Band reach, bool (*matches)(ParticleInterval)) {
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

bool is_stepping_flame(const ParticleType& flame) {
    return *flame.behaviour == Behaviour::Fire && makes_step_test(flame);
}

// The distances at which one weapon fires a flame.
struct Reach {
    Band distances;
    Origin range;
    std::string fired;  // A sentence on what fires it.
    bool has_weapon = false;
};

// Those in which a Normalized flame's interval may leave the range 1 to 127.
std::vector<Reach> doubtful_reaches(const Inspected& type, const ParticleType& flame) {
    if (!is_stepping_flame(flame) || !*flame.normalized || *flame.final_damage_state == -1) return {};
    // Where the interval only grows or only shrinks with the distance, its ends tell whether to look closer.
    const bool ends_tell = interval_never_turns_back(flame, type.mod.engine);
    const auto is_plain = [&](Leptons distance) {
        const ParticleInterval interval = interval_at(type, distance);
        return interval.whole == interval.stored && interval.stored > 0;
    };
    std::vector<Reach> reaches;
    const auto add = [&](Band reach, const WeaponRange* weapon) {
        if (reach.from > reach.to || (ends_tell && is_plain(reach.from) && is_plain(reach.to))) return;
        const std::string fired =
            weapon ? text_of("The weapon {} reaches {} leptons", type.mod.registry[weapon->weapon].id, reach.to)
                   : text_of("No weapon fires it; distances up to {} were tried", reach.to);
        reaches.push_back({reach, weapon ? weapon->range : Origin(), fired, weapon != nullptr});
    };
    const std::span<const WeaponRange> ranges = weapon_ranges(type.mod, type.id);
    if (ranges.empty()) add({1, Setup()[target_field].x}, nullptr);
    for (const WeaponRange& range : ranges)
        add({std::max(range.nearest, 1), std::min(range.farthest, farthest_shot)}, &range);
    return reaches;
}

Coord farthest_target(const Inspected& type) {
    Leptons farthest = 0;
    for (const WeaponRange& range : weapon_ranges(type.mod, type.id))
        farthest = std::max(farthest, std::min(range.farthest, farthest_shot));
    return farthest > 0 ? Coord{farthest, 0, 0} : Setup()[target_field];
}

constexpr TypeCheck<ParticleType> flame_table[]{
    {{"flame-no-velocity", Severity::Warning, "Flame has no speed", "It dies in its first game frame."},
     [](const Inspected& type, const ParticleType& flame) {
         if (*flame.behaviour != Behaviour::Fire) return;
         if (*flame.velocity <= 0) {
             type.report(flame.velocity, "{} leaves the flame no speed, so it dies in its first game frame.",
                         key_and_value(flame.velocity));
         }
     }},

    {{"fade-never-happens", Severity::Warning, "Fade state is never entered",
      "It lies outside the flame's states, or the two fades are in the wrong order."},
     [](const Inspected& type, const ParticleType& flame) {
         if (*flame.behaviour != Behaviour::Fire || *flame.start_state >= *flame.end_state) return;
         constexpr int no_fade = 255;
         const auto is_entered = [&](int state) { return state > *flame.start_state && state <= *flame.end_state; };
         for (const Setting<int>* key : {&flame.translucent_25_state, &flame.translucent_50_state}) {
             if (**key == no_fade || is_entered(**key)) continue;
             type.report(*key, "{} never fades it: the flame enters only states {} to {}.", key_and_value(*key),
                         *flame.start_state + 1, *flame.end_state);
         }
         const Setting<int>& light = flame.translucent_25_state;
         const Setting<int>& heavy = flame.translucent_50_state;
         if (is_entered(*light) && is_entered(*heavy) && *light > *heavy) {
             type.report(light, "{} comes after {}, so the flame gets more solid again.", key_and_value(light),
                         key_and_value(heavy))
                 .fix(light, *heavy)
                 .fix(heavy, *light);
         }
     }},

    {{"flame-interval-zero", Severity::Error, "Normalized flame's interval is always 0",
      "`FinalDamageState` is -1, so the game divides by zero."},
     [](const Inspected& type, const ParticleType& flame) {
         if (!is_stepping_flame(flame) || !*flame.normalized || *flame.final_damage_state != -1) return;
         const Origin cause = written_or(flame.final_damage_state, flame.end_state);
         Report report = type.report(
             cause,
             "{} gives a Normalized flame an interval of 0 at every distance, so the game divides by zero and stops.",
             key_and_value(cause));
         if (*flame.end_state >= 0) report.fix(flame.final_damage_state, *flame.end_state);
     }},

    {{"flame-distance-crash", Severity::Error, "Normalized flame crashes at some distances",
      "Its interval wraps to -1 or 0 within a weapon's range. A warning if no weapon fires it."},
     [](const Inspected& type, const ParticleType& flame) {
         for (const auto& [reach, range, fired, has_weapon] : doubtful_reaches(type, flame)) {
             if (const auto band = first_band(
                     type, reach, [](ParticleInterval at) { return fatal_object_id(at.stored).has_value(); })) {
                 const int interval = interval_at(type, band->from).stored;
                 type.report(flame.normalized,
                             "{} stores an interval of -1 or 0 for a target {} away, so the game divides by zero and "
                             "stops. {}. Raise Velocity or FinalDamageState.",
                             key_and_value(flame.normalized), band_text(*band), fired)
                     .lower_to(Severity::Warning, !has_weapon)
                     .see(range, "the weapon's range")
                     .with({.setup = Setup()
                                         .with(target_field, {band->from, 0, 0})
                                         .with(object_id_field, *fatal_object_id(interval))});
             }
         }
     }},

    {{"flame-interval-wraps", Severity::Warning, "Normalized flame's interval wraps",
      "Within a weapon's range it passes 127, so a longer shot can animate faster."},
     [](const Inspected& type, const ParticleType& flame) {
         for (const auto& [reach, range, fired, has_weapon] : doubtful_reaches(type, flame)) {
             if (const auto band = first_band(type, reach, [](ParticleInterval at) { return at.whole != at.stored; })) {
                 type.report(flame.normalized,
                             "{} gives an interval that does not fit its byte for a target {} away, {}. {}.",
                             key_and_value(flame.normalized), band_text(*band),
                             type.mod.engine.drops_flame_speed_fractions && *flame.velocity < 1
                                 ? "because this engine counts a Velocity below 1 as 0"
                                 : "so a longer shot can animate faster",
                             fired)
                     .see(range, "the weapon's range")
                     .with({.setup = Setup().with(target_field, {band->from + (band->to - band->from) / 2, 0, 0})});
             }
         }
     }},

    {{"flame-rests-in-next-bank", Severity::Warning, "Flame rests on the wrong picture",
      "Without `DeleteOnStateLimit` it ends on the first picture of the next direction."},
     [](const Inspected& type, const ParticleType& flame) {
         const int last = *flame.end_state;
         if (!is_stepping_flame(flame) || last <= 0 || *flame.delete_on_state_limit) return;
         const Script longest{.setup = Setup()
                                           .with(target_field, farthest_target(type))
                                           .with(lifetime_bonus_field, std::max(*flame.max_ec, 1) - 1)};
         const auto end = follow_flame(type.simulate(longest), last, most_game_frames);
         if (end && end->flame.state == last) {
             type.report(flame.end_state,
                         "{} is reached after {}, and without DeleteOnStateLimit the flame rests there, on the next "
                         "direction's first picture.",
                         key_and_value(flame.end_state), count_of(end->frame, "game frame"))
                 .fix(flame.delete_on_state_limit, "yes")
                 .with(longest)
                 .lasting(end->frame + 30);
         }
     }},

    {{"flame-expires-early", Severity::Note, "Flame can expire early",
      "`MaxEC` is too short for some flames to reach their last state."},
     [](const Inspected& type, const ParticleType& flame) {
         if (!is_stepping_flame(flame) || *flame.max_ec <= 1) return;
         const int last = *flame.end_state;
         const Coord target = farthest_target(type);
         const Script shortest{.setup = Setup().with(target_field, target).with(object_id_field, first_object_id + 1)};
         const auto end = follow_flame(type.simulate(shortest), last, most_game_frames);
         if (end && !end->reached && end->flame.life == 1) {
             type.report(flame.max_ec, "{} lets some flames expire in state {} of {}, with a target {} leptons away.",
                         key_and_value(flame.max_ec), end->flame.state, last, target.x)
                 .with(shortest)
                 .lasting(end->frame);
         }
     }},
};

}  // namespace

TypeChecks<ParticleType> flame_checks() { return flame_table; }

}  // namespace tickscope
