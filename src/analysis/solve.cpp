#include "analysis/solve.h"

#include <cmath>
#include <functional>
#include <map>

#include "analysis/what_if.h"
#include "explain/worksheet.h"

namespace tickscope {
namespace {

// Every value tried loads them all again.
constexpr std::size_t most_types_solved = 10000;

class Solver {
public:
    // `target` is in game frames or leptons.
    Solver(const WhatIf& what_if, const Motion& motion, double target, int wanted)
        : what_if_(what_if),
          motion_(motion),
          target_(target),
          wanted_(wanted),
          most_frames_(static_cast<Tick>(std::clamp<double>(8 * target, frames_to_look_ahead, 3e6))) {}

    struct Found {
        Cycle cycle;
        KeyChanges changes;
    };

    void search(const ValueRange& range) {
        tried_.clear();
        if (!range.rises) {
            for (int position = 1; position <= range.count; ++position) amount_at(range, position);
            return;
        }
        // `below` ends as the last position that falls short of the target.
        int below = 0;
        int stride = 1;
        const auto falls_short = [&](int position) {
            return position <= range.count && amount_at(range, position).value_or(target_) < target_;
        };
        for (; falls_short(below + stride); stride *= 2) below += stride;
        for (stride /= 2; stride > 0; stride /= 2) below += falls_short(below + stride) ? stride : 0;
        // Two more than wanted, since short delays can rescale to the same.
        for (int position = std::max(below - wanted_ - 1, 1); position <= std::min(below + wanted_ + 2, range.count);
             ++position) {
            if (!amount_at(range, position) && position > below && !motion_.is_distance) break;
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

    // Empty unless that is why every option falls short of the target.
    std::string why_none_is_longer() const {
        if (!cut_short_ || found_.lower_bound(target_) != found_.end()) return "";
        return text_of("No value reaches the target for {}: {} after {}.", motion_.label, cut_short_->cause,
                       count_of(cut_short_->after, "game frame"));
    }

    std::optional<Diagnostic> problem;

private:
    std::optional<double> amount_at(const ValueRange& range, int position) {
        const auto [known, is_new] = tried_.try_emplace(position);
        if (!is_new) return known->second;
        KeyChanges changes = range.changes(position);
        const auto trial = what_if_.with(motion_.type, changes);
        if (!trial) {
            problem = trial.error();
            return std::nullopt;
        }
        const auto cycle = motion_.time(*trial, most_frames_);
        if (!cycle)
            problem = refuse("", text_of("{}. {}", headline_of(cycle.error().kind), cycle.error().reason)).error();
        if (!cycle || !cycle->frames) return std::nullopt;
        if (cycle->cut_short) {
            if (!cut_short_ || cycle->cut_short->after > cut_short_->after) cut_short_ = cycle->cut_short;
            return std::nullopt;
        }
        known->second = cycle->reach ? *cycle->reach : cycle->length();
        // Earlier ranges change less, so the first way to an amount stays.
        found_.try_emplace(*known->second, *cycle, std::move(changes));
        return known->second;
    }

    const WhatIf& what_if_;
    const Motion& motion_;
    double target_;
    int wanted_;
    Tick most_frames_;
    std::map<int, std::optional<double>> tried_;
    std::map<double, Found> found_;
    std::optional<Cycle::CutShort> cut_short_;  // The latest.
};

bool changes_nothing(const Mod& mod, const Edits& edits) {
    const std::vector<const IniFile*> files = mod.layers.files();
    return std::ranges::all_of(edits, [&](const Edit& edit) {
        const auto file = std::ranges::find(files, edit.file, &IniFile::name);
        return file != files.end() && (*file)->text().compare(edit.offset, edit.length, edit.text) == 0;
    });
}

}  // namespace

Result<Solution> solve(const Simulation& simulation, const Motion& motion, double target, const Mode& mode,
                       int most_options) {
    const Mod& mod = simulation.mod();
    const double rate = frame_rate(mod.engine, simulation.script().speed, mode).per_second;
    const double amount = motion.is_distance ? target : target * rate;
    if (std::isnan(amount) || amount <= 0) return refuse("", "the target must be above 0");
    if (amount > 1e6) return refuse("", "the target is over the limit of 1,000,000 game frames or leptons");
    const auto ranges = motion.values_to_try();
    if (!ranges) return std::unexpected(ranges.error());

    const WhatIf what_if(motion_alone(simulation, motion));
    if (what_if.types_loaded() > most_types_solved) {
        return refuse("", text_of("{} is linked with {} types, which is over the limit of 10,000 for solving",
                                  excerpt(mod.registry[motion.type].id), what_if.types_loaded()));
    }
    Solver solver(what_if, motion, amount, std::clamp(most_options, 1, 100));
    for (const ValueRange& range : *ranges) solver.search(range);

    const std::string shortfall = solver.why_none_is_longer();
    Solution solution{.note = std::string(trimmed(text_of("{} {}", shortfall, motion.solving_note)))};
    for (const Solver::Found* found : solver.nearest()) {
        auto edits = set_keys(mod, motion.type, found->changes);
        if (!edits) return std::unexpected(edits.error());
        const Cycle& cycle = found->cycle;
        SolveOption& option = solution.options.emplace_back(cycle, cycle.length() / rate);
        for (const KeyChange& change : found->changes) option.lines.push_back(ini_line(mod, motion.type, change));
        option.edits = std::move(*edits);
        option.is_current = changes_nothing(mod, option.edits);
        solution.in_art = is_in_art(found->changes.front().key->home);
        solution.section = section_for(mod, motion.type, *found->changes.front().key);
    }
    if (!solution.options.empty()) return solution;
    if (!shortfall.empty()) return refuse("", shortfall);
    if (solver.problem) return std::unexpected(*solver.problem);
    return refuse("", text_of("no delay gives {} an end", motion.label));
}

}  // namespace tickscope
