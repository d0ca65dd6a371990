#include "formats/line_pairs.h"

#include <algorithm>

namespace tickscope {
namespace {

constexpr int most_line_changes = 2000;

using Lines = std::span<const std::string_view>;

struct EqualRun {
    int a = 0, b = 0, length = 0;
};

// `reached[i]` is how far into `a` the changes so far can get when i of them are removals.
bool comes_by_addition(const std::vector<int>& reached, int removals) {
    return removals == 0 || (removals < std::ssize(reached) && reached[removals - 1] < reached[removals]);
}

int start_after_change(const std::vector<int>& reached, int removals) {
    if (reached.empty()) return 0;
    return comes_by_addition(reached, removals) ? reached[removals] : reached[removals - 1] + 1;
}

std::vector<EqualRun> runs_leading_to(const std::vector<std::vector<int>>& rounds, int removals) {
    std::vector<EqualRun> runs;
    for (int changes = static_cast<int>(rounds.size()) - 2; changes >= 0; --changes) {
        const int start = start_after_change(rounds[changes], removals);
        runs.push_back({start, start - 2 * removals + changes, rounds[changes + 1][removals] - start});
        if (!comes_by_addition(rounds[changes], removals)) --removals;
    }
    std::ranges::reverse(runs);
    return runs;
}

std::vector<EqualRun> equal_runs(Lines a, Lines b) {
    std::vector<std::vector<int>> rounds(1);
    for (int changes = 0; changes <= most_line_changes && !a.empty() && !b.empty(); ++changes) {
        rounds.emplace_back();
        for (int removals = 0; removals <= changes; ++removals) {
            int x = start_after_change(rounds[changes], removals);
            int y = x - 2 * removals + changes;
            for (; x < std::ssize(a) && y < std::ssize(b) && a[x] == b[y]; ++y) ++x;
            rounds.back().push_back(x);
            if (x == std::ssize(a) && y == std::ssize(b)) return runs_leading_to(rounds, removals);
        }
    }
    return {};
}

}  // namespace

std::vector<LinePair> pair_lines(Lines a, Lines b) {
    const std::size_t shorter = std::min(a.size(), b.size());
    std::size_t head = 0;
    std::size_t tail = 0;
    while (head < shorter && a[head] == b[head]) ++head;
    while (head + tail < shorter && a[a.size() - 1 - tail] == b[b.size() - 1 - tail]) ++tail;

    std::vector<LinePair> pairs;
    pairs.reserve(std::max(a.size(), b.size()));
    std::size_t i = 0;
    std::size_t j = 0;
    const auto pair_up_to = [&](std::size_t a_end, std::size_t b_end) {
        while (i < a_end || j < b_end) {
            LinePair& pair = pairs.emplace_back();
            if (i < a_end) pair.a = i++;
            if (j < b_end) pair.b = j++;
            pair.same = pair.a && pair.b && a[*pair.a] == b[*pair.b];
        }
    };
    pair_up_to(head, head);
    for (const EqualRun& run :
         equal_runs(a.subspan(head, a.size() - head - tail), b.subspan(head, b.size() - head - tail))) {
        if (run.length == 0) continue;
        pair_up_to(head + run.a, head + run.b);
        pair_up_to(i + run.length, j + run.length);
    }
    pair_up_to(a.size() - tail, b.size() - tail);
    pair_up_to(a.size(), b.size());
    return pairs;
}

}  // namespace tickscope
