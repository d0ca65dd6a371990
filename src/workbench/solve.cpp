#include "workbench/solve.h"

#include <functional>

#include "explain/worksheet.h"
#include "workbench/what_if.h"

namespace tickscope {
namespace {

using KeyChanges = std::vector<KeyChange>;

constexpr int longest_written_delay = 100000;
constexpr int longest_state_interval = 127;
constexpr int fastest_flame_tried = 100;

// The values to try for one way of changing the keys.
struct Ladder {
    int rungs = 0;
    std::function<KeyChanges(int)> changes;  // For a rung from 1 up.
    bool rises = true;                       // A higher rung never gives less, so it can be searched by halving.
};

std::vector<Ladder> anim_ladders(const AnimType& type) {
    // The highest Rate for each delay.
    std::vector<int> rates;
    for (int rate = frames_per_game_minute; rate > 0; --rate) {
        if (rates.empty() || delay_for_rate(rate) != delay_for_rate(rates.back())) rates.push_back(rate);
    }
    std::vector<Ladder> ladders;
    for (const bool normalized : {*type.normalized, !*type.normalized}) {
        ladders.push_back({static_cast<int>(rates.size()), [&type, rates, normalized](int rung) {
                               KeyChanges changes{{type.rate.key, value_text(rates[rung - 1])}};
                               if (normalized != *type.normalized)
                                   changes.push_back({type.normalized.key, value_text(normalized)});
                               if (random_delay_range(type).in_use()) changes.push_back({type.random_rate.key, "0,0"});
                               return changes;
                           }});
    }
    return ladders;
}

// The shortest decimal that lies clear of both ends of a delay's range, so that single precision cannot tip it out.
std::string buildup_minutes(Ticks delay, int pictures) {
    const double minutes_per_delay = static_cast<double>(pictures) / frames_per_game_minute;
    const double least = delay * minutes_per_delay * (1 + 1e-6);
    const double most = (delay + 1) * minutes_per_delay * (1 - 1e-6);
    double scale = 1;
    while (scale < 1e9 && std::ceil(least * scale) / scale > most) scale *= 10;
    return text_of("{}", std::ceil(least * scale) / scale);
}

Result<std::vector<Ladder>> structure_ladders(const BuildingType& type, const Motion& motion) {
    if (motion.kind == Motion::Kind::Sequence) {
        if (!sequences_loop(type))
            return refuse("", "with Turret=yes or ChargeAnim=yes a sequence never loops, so it has no cycle");
        const Key* key = type.written(motion.sequence).delay.key;
        return std::vector<Ladder>{{longest_written_delay, [key](int delay) {
                                        return KeyChanges{{key, value_text(delay), SequencePart::Delay}};
                                    }}};
    }
    if (!type.buildup_file.exists()) return refuse("", text_of("{} has no buildup file", excerpt(type.id)));
    if (*type.theater && !*type.demand_load_buildup)
        return refuse("", "with Theater=yes the game ignores BuildupTime, and no key times the buildup");
    const int pictures = sequence_timing(silently, type, Sequence::Construction).count;
    if (pictures <= 1) return refuse("", "a buildup of one picture never ends, whatever its delay");
    const Key* key = type.buildup_time.key;
    return std::vector<Ladder>{
        {longest_written_delay, [=](int delay) { return KeyChanges{{key, buildup_minutes(delay, pictures)}}; }}};
}

std::vector<Ladder> particle_ladders(const ParticleType& type, const Motion& motion) {
    const bool by_flight = *type.behaviour == Behaviour::Fire && *type.normalized;
    const Ladder interval{longest_state_interval, [&type, by_flight](int frames) {
                              KeyChanges changes{{type.state_advance.key, value_text(frames)}};
                              if (by_flight) changes.push_back({type.normalized.key, "no"});
                              return changes;
                          }};
    if (motion.kind == Motion::Kind::States) return {interval};
    // A Normalized flame stretches its states to the flight, so its reach goes up and down with both of these.
    return {{*type.end_state - *type.start_state,
             [&type](int states) {
                 return KeyChanges{{type.final_damage_state.key, value_text(*type.start_state + states)}};
             },
             !by_flight},
            {fastest_flame_tried, [&type](int speed) { return KeyChanges{{type.velocity.key, value_text(speed)}}; },
             !by_flight},
            interval};
}

Result<std::vector<Ladder>> ladders_for(const Mod& mod, const Motion& motion) {
    if (motion.type.kind == TypeKind::Anim) return anim_ladders(mod.anims[motion.type.index]);
    if (motion.type.kind == TypeKind::Building) return structure_ladders(mod.buildings[motion.type.index], motion);
    return particle_ladders(mod.particles[motion.type.index], motion);
}

std::string note_for(const Mod& mod, const Motion& motion) {
    switch (motion.kind) {
    case Motion::Kind::Anim:
        return random_delay_range(mod.anims[motion.type.index]).in_use()
                   ? "RandomRate overrides Rate, so these switch it off."
                   : "";
    case Motion::Kind::Sequence:
        return motion.sequence == Sequence::Idle
                   ? "The idle delay is rescaled, so it takes other times at other game speeds."
                   : "";
    case Motion::Kind::Buildup: return "BuildupTime times every structure's buildup.";
    case Motion::Kind::States:
        return "With an odd object id each state takes one game frame more, and MaxEC may end its life sooner.";
    case Motion::Kind::Reach: break;
    }
    return "This is for one object id and one distance to the target. Without a seed it leaves out the random speed, "
           "which averages 90% of Velocity.";
}

class Solver {
public:
    // `target` is in game frames or leptons.
    Solver(const Simulation& alone, const Motion& motion, double target, int wanted)
        : what_if_(alone),
          motion_(motion),
          target_(target),
          wanted_(wanted),
          most_frames_(static_cast<Tick>(std::clamp<double>(8 * target, frames_to_look_ahead, 3e6))) {}

    struct Found {
        Cycle cycle;
        KeyChanges changes;
    };

    void search(const Ladder& ladder) {
        tried_.clear();
        if (!ladder.rises) {
            for (int rung = 1; rung <= ladder.rungs; ++rung) amount_at(ladder, rung);
            return;
        }
        // `below` ends as the last rung that falls short of the target.
        int below = 0;
        int stride = 1;
        const auto falls_short = [&](int rung) {
            return rung <= ladder.rungs && amount_at(ladder, rung).value_or(target_) < target_;
        };
        for (; falls_short(below + stride); stride *= 2) below += stride;
        for (stride /= 2; stride > 0; stride /= 2) below += falls_short(below + stride) ? stride : 0;
        // Two more than wanted, since short delays can rescale to the same.
        for (int rung = std::max(below - wanted_ - 1, 1); rung <= std::min(below + wanted_ + 2, ladder.rungs); ++rung) {
            if (!amount_at(ladder, rung) && rung > below && motion_.kind != Motion::Kind::Reach) break;
        }
    }

    std::vector<const Found*> nearest() const {
        std::vector<const Found*> nearest;
        auto above = found_.lower_bound(target_);
        auto below = above;
        while (std::ssize(nearest) < wanted_ && (below != found_.begin() || above != found_.end())) {
            const bool take_below =
                above == found_.end() ||
                (below != found_.begin() && target_ - std::prev(below)->first <= above->first - target_);
            nearest.push_back(take_below ? &(--below)->second : &(above++)->second);
        }
        return nearest;
    }

    Tick most_frames() const { return most_frames_; }
    std::optional<Diagnostic> problem;

private:
    std::optional<double> amount_at(const Ladder& ladder, int rung) {
        const auto [known, is_new] = tried_.try_emplace(rung);
        if (!is_new) return known->second;
        KeyChanges changes = ladder.changes(rung);
        const auto trial = what_if_.with(motion_.type, changes);
        if (!trial) {
            problem = trial.error();
            return std::nullopt;
        }
        const auto cycle = time_motion(*trial, motion_, most_frames_);
        if (!cycle)
            problem = refuse("", text_of("{}. {}", headline_of(cycle.error().kind), cycle.error().reason)).error();
        if (!cycle || !cycle->frames) return std::nullopt;
        known->second = static_cast<double>(cycle->reach ? *cycle->reach : *cycle->frames);
        // Earlier ladders change less, so the first way to an amount stays.
        found_.try_emplace(*known->second, *cycle, std::move(changes));
        return known->second;
    }

    WhatIf what_if_;
    const Motion& motion_;
    double target_;
    int wanted_;
    Tick most_frames_;
    std::map<int, std::optional<double>> tried_;
    std::map<double, Found> found_;
};

}  // namespace

Result<Solution> solve(const Simulation& simulation, const Motion& motion, double target, const Mode& mode,
                       int most_options) {
    const Mod& mod = simulation.mod();
    const double rate = frame_rate(simulation.script().speed, mode).per_second;
    const double amount = motion.kind == Motion::Kind::Reach ? target : target * rate;
    if (std::isnan(amount) || amount <= 0) return refuse("", "the target must be above 0");
    if (amount > 1e6) return refuse("", "the target is over the limit of 1,000,000 game frames or leptons");
    const auto ladders = ladders_for(mod, motion);
    if (!ladders) return std::unexpected(ladders.error());

    const Simulation alone = motion_alone(simulation, motion);
    Solver solver(alone, motion, amount, std::clamp(most_options, 1, 100));
    for (const Ladder& ladder : *ladders) solver.search(ladder);
    const Cycle current = time_motion(alone, motion, solver.most_frames()).value_or(Cycle{});

    Solution solution{.note = note_for(mod, motion)};
    for (const Solver::Found* found : solver.nearest()) {
        auto edits = set_keys(mod, motion.type, found->changes);
        if (!edits) return std::unexpected(edits.error());
        const Cycle& cycle = found->cycle;
        SolveOption& option = solution.options.emplace_back(cycle, static_cast<double>(*cycle.frames) / rate);
        for (const KeyChange& change : found->changes) option.lines.push_back(ini_line(mod, motion.type, change));
        option.edits = std::move(*edits);
        option.is_current = cycle.reach ? cycle.reach == current.reach : cycle.frames == current.frames;
        solution.in_art = is_in_art(found->changes.front().key->home);
        solution.section = section_for(mod, motion.type, *found->changes.front().key);
    }
    if (!solution.options.empty()) return solution;
    if (solver.problem) return std::unexpected(*solver.problem);
    return refuse("", text_of("no delay gives {} an end", motion.label));
}

}  // namespace tickscope
