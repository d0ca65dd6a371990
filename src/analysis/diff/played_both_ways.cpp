#include "analysis/diff/played_both_ways.h"

#include <algorithm>
#include <set>

namespace tickscope {
namespace {

// By the first, a placed structure has settled. By the second, a frightened soldier is lying down.
constexpr Tick first_event_frame = 4, second_event_frame = 24;
constexpr Tick least_trial_frames = 240, least_pair_frames = 80, long_trial_frames = 4000;
// Longer than any wait that is not a delay, such as a sensor array's 30 game frames.
constexpr Tick longest_plain_wait = 48;
// Here no two delays are rescaled alike, and none to itself. So with the usual speed it stands for all.
constexpr GameSpeed telling_speed = 0;

// One control, as each version offers it: "Damage" is other hit points for another Strength.
struct TrialPair {
    Trial before, after;
};

class BothVersions {
public:
    BothVersions(const Simulation& before, const Simulation& after, ChangedArt& art, const ChangeReach& reach)
        : before_(before), after_(after), art_(art), reach_(reach) {}

    std::optional<FailedTrial> failed;

    // True if they differ. It is watched for `frames` at least, unless it stands still.
    bool differ(TrialPair pair, Tick frames, GameSpeed speed = default_speed) {
        pair.before.script.speed = pair.after.script.speed = speed;
        const Tick stretch = speed == default_speed ? 1 : 4;
        // An animation's palette, seen alone, is only a guess from what attaches it.
        Watching watching{frames, frames + stretch * reach_.lead_frames, reach_.leads, frames, !reach_.has_other_cast};
        if (after_.kind().facts.stays_for_ever)
            watching.still_frames = longest_plain_wait + stretch * reach_.own_frames;
        auto seen = first_seen_difference(before_.with(before_.subject(), pair.before.script),
                                          after_.with(after_.subject(), pair.after.script), watching, art_);
        if (seen) failed = {std::move(pair.after), std::move(*seen)};
        return seen.has_value();
    }

    // With each seed that brings other offspring, as one of several corpses.
    bool differ_by_chance(TrialPair pair, Tick frames) {
        constexpr std::uint64_t seeds_tried = 32;
        std::set<std::vector<TypeId>> outcomes;
        const std::string label = pair.after.label;
        for (std::uint64_t seed = 1; seed <= seeds_tried; ++seed) {
            pair.before.script.seed = pair.after.script.seed = seed;
            const std::vector<TypeId> offspring = first_offspring(pair.after.script);
            if (offspring.empty() && outcomes.empty()) return false;
            pair.after.label = text_of("{}{}seed {}", label, label.empty() ? "" : " and ", seed);
            if (outcomes.insert(offspring).second && differ(pair, frames)) return true;
        }
        return false;
    }

    // Whether the control does anything that can be seen.
    bool has_effect(const Trial& trial) const {
        return trial.script.events.empty() ||
               first_seen_difference(after_, after_.with(after_.subject(), trial.script), {longest_plain_wait}, art_);
    }

    bool differ_in_any(const std::vector<TrialPair>& pairs, Tick frames, GameSpeed speed = default_speed) {
        return std::ranges::any_of(pairs, [&](const TrialPair& pair) { return differ(pair, frames, speed); });
    }

    std::vector<TrialPair> next_after(const TrialPair& earlier, Tick frame) const {
        const Trials old_trials = trials_after(before_, earlier.before, frame);
        const Trials new_trials = trials_after(after_, earlier.after, frame);
        std::vector<TrialPair> pairs;
        for (const Trial& now : new_trials.all) {
            const auto old = std::ranges::find(old_trials.all, now.label, &Trial::label);
            if (old != old_trials.all.end() && old->script.events != now.script.events) {
                pairs.push_back({*old, now});
                // On one scale, it is a threshold that has moved, and each version must be tried at the other's.
                if (old_trials.scale != new_trials.scale || !earlier.after.label.empty()) continue;
                pairs.push_back({*old, *old});
            }
            pairs.push_back(alike_after(earlier, now));
        }
        for (const Trial& old : old_trials.all) {
            if (!std::ranges::contains(new_trials.all, old.label, &Trial::label))
                pairs.push_back(alike_after(earlier, old));
        }
        return pairs;
    }

private:
    std::vector<TypeId> first_offspring(const Script& script) const {
        const Simulation simulation = after_.with(after_.subject(), script);
        World world = simulation.start();
        while (!world.is_over() && world.offspring.empty() && world.frame < least_pair_frames) simulation.step(world);
        std::vector<TypeId> types;
        types.reserve(world.offspring.size());
        for (const Offspring& each : world.offspring) types.push_back(each.actor->type());
        return types;
    }

    // Both do the trial's last step, each after its own first one.
    static TrialPair alike_after(TrialPair earlier, const Trial& trial) {
        if (earlier.after.label.empty() || trial.script.events.empty()) return {trial, trial};
        for (Trial* each : {&earlier.before, &earlier.after}) {
            each->label = trial.label;
            each->script.events.push_back(trial.script.events.back());
        }
        return earlier;
    }

    const Simulation& before_;
    const Simulation& after_;
    ChangedArt& art_;
    const ChangeReach& reach_;
};

}  // namespace

std::string FailedTrial::words() const {
    const std::string start = trial.label.empty() ? "In" : text_of("With {}, in", trial.label);
    return text_of("{} game frame {}, {}{}", start, seen.frame, seen.words, seen.words.ends_with('.') ? "" : ".");
}

std::optional<FailedTrial> play_both_ways(const Simulation& before, const Simulation& after, ChangedArt& art,
                                          const ChangeReach& reach) {
    BothVersions both(before, after, art, reach);
    const Tick frames = least_trial_frames + 2 * reach.own_frames;
    if (both.differ({}, frames)) return both.failed;
    std::vector<TrialPair> singles = both.next_after({}, first_event_frame);
    if (both.differ_in_any(singles, frames)) return both.failed;

    // A control that does nothing in either version is left out from here on.
    std::vector<Event> idle;
    std::erase_if(singles, [&](const TrialPair& pair) {
        if (both.has_effect(pair.after)) return false;
        idle.emplace_back(pair.after.script.events.back()).frame = second_event_frame;
        return true;
    });
    const bool has_leads = !reach.leads.empty() || reach.has_other_cast;
    const bool stays = after.kind().facts.stays_for_ever;
    if (both.differ({}, frames, telling_speed) ||
        ((has_leads || stays) && both.differ_in_any(singles, frames, telling_speed)))
        return both.failed;
    for (const Trial& trial : further_trials(after.kind())) {
        if (both.differ({trial, trial}, least_pair_frames)) return both.failed;
    }
    // The first is long, for what is rare or late: a tree that seldom stirs, the end of a smoke trail.
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Trial trial{text_of("seed {}", seed), {.seed = seed}};
        if (both.differ({trial, trial}, seed == 1 && !stays ? frames + long_trial_frames : frames)) return both.failed;
    }
    if (has_leads && both.differ_by_chance({}, frames)) return both.failed;
    for (const TrialPair& single : singles) {
        if (has_leads && both.differ_by_chance(single, frames)) break;
        std::vector<TrialPair> pairs = both.next_after(single, second_event_frame);
        std::erase_if(pairs, [&](const TrialPair& pair) {
            return !pair.after.script.events.empty() && std::ranges::contains(idle, pair.after.script.events.back());
        });
        if (both.differ_in_any(pairs, least_pair_frames)) break;
        if (has_leads && stays && both.differ_in_any(pairs, least_pair_frames, telling_speed)) break;
    }
    return both.failed;
}

}  // namespace tickscope
