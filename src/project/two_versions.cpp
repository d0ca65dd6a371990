#include "project/two_versions.h"

#include <algorithm>
#include <span>

#include "base/text.h"
#include "formats/line_pairs.h"

namespace tickscope {
namespace {

using VersionLines = std::vector<std::string_view>;

// Lines `from` up to `to` of one version, and what the other has there.
struct ChangedRun {
    std::size_t from = 0, to = 0;
    VersionLines lines;

    bool operator==(const ChangedRun&) const = default;
};

// The last is what follows the last line end, so joining them gives the text back.
VersionLines lines_of_version(const IniFile& file) {
    VersionLines lines;
    for (std::string_view rest = file.text();;) {
        const std::size_t end = rest.find('\n');
        std::string_view& line = lines.emplace_back(rest.substr(0, end));
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (end == std::string_view::npos) return lines;
        rest.remove_prefix(end + 1);
    }
}

std::vector<ChangedRun> changed_runs(const VersionLines& before, const VersionLines& after) {
    std::vector<ChangedRun> runs;
    std::size_t at = 0;
    bool in_run = false;
    for (const LinePair& pair : pair_lines(before, after)) {
        if (!pair.same && !in_run) runs.push_back({at, at});
        in_run = !pair.same;
        if (pair.a) ++at;
        if (pair.same) continue;
        runs.back().to = at;
        if (pair.b) runs.back().lines.push_back(after[*pair.b]);
    }
    return runs;
}

}  // namespace

bool same_bytes(const IniFile& a, const IniFile& b) {
    const StoredIni &first = a.stored(), &second = b.stored();
    return &a == &b || (first.lines == second.lines && first.habits.units == second.habits.units &&
                        first.habits.byte_order_mark == second.habits.byte_order_mark &&
                        first.habits.half_unit == second.habits.half_unit);
}

std::vector<DifferingLines> differing_lines(const IniFile& first, const IniFile& second) {
    const VersionLines lines = lines_of_version(first);
    std::vector<DifferingLines> found;
    std::string_view section;
    std::size_t at = 0;
    for (const ChangedRun& run : changed_runs(lines, lines_of_version(second))) {
        for (; at < run.from; ++at) {
            const std::string_view line = trimmed(lines[at]);
            if (line.starts_with('[')) section = line.substr(0, line.find(']') + 1);
        }
        DifferingLines& next = found.emplace_back(static_cast<int>(run.from) + 1, std::string(section));
        for (const std::string_view line : std::span(lines).subspan(run.from, run.to - run.from))
            next.first.emplace_back(line);
        for (const std::string_view line : run.lines) next.second.emplace_back(line);
    }
    return found;
}

IniFilePointer with_changes_of_both(const IniFile& base, const IniFile& mine, const IniFile& theirs) {
    const VersionLines lines = lines_of_version(base);
    const std::vector<ChangedRun> ours = changed_runs(lines, lines_of_version(mine));
    const std::vector<ChangedRun> others = changed_runs(lines, lines_of_version(theirs));
    std::string text;
    std::size_t done = 0;
    const auto append = [&](std::span<const std::string_view> some) {
        for (const std::string_view line : some) text.append(line) += '\n';
    };
    for (auto a = ours.begin(), b = others.begin(); a != ours.end() || b != others.end();) {
        // Two that start at one line have no order.
        if (a != ours.end() && b != others.end() && a->from == b->from && *a++ != *b) return nullptr;
        const ChangedRun& run = b == others.end() || (a != ours.end() && a->from < b->from) ? *a++ : *b++;
        if (run.from < done) return nullptr;
        append(std::span(lines).subspan(done, run.from - done));
        append(run.lines);
        done = run.to;
    }
    append(std::span(lines).subspan(done));
    if (!text.empty()) text.pop_back();
    IniFilePointer both = with_editor_text(theirs, text);
    // A line's encoding may not hold a character.
    return editor_text(*both) == text ? both : nullptr;
}

}  // namespace tickscope
