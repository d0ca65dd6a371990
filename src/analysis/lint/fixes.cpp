#include "analysis/lint/fixes.h"

#include "base/format.h"
#include "model/layers/game_folders.h"

namespace tickscope {

std::vector<FixPreview> preview_fix(const Scenario& scenario, const Fix& fix, std::size_t most) {
    std::vector<FixPreview> previews;
    for (const Edit& edit : std::span(fix.edits).first(std::min(most, fix.edits.size()))) {
        const IniFilePointer file = file_called(scenario.files, edit.file);
        if (!file || !edit.fits(file->text())) continue;
        const std::string_view text = file->text();
        const std::string_view line = file->line_around(text.substr(edit.offset, 0));
        std::string after(line);
        after.replace(text.data() + edit.offset - line.data(), edit.length, edit.text);
        std::erase(after, '\r');
        const auto number = 1 + std::ranges::count(text.substr(0, edit.offset), '\n');
        previews.push_back({file->name(), static_cast<int>(number), std::string(line), std::move(after)});
    }
    return previews;
}

bool is_same_edit(const Edit& a, const Edit& b) {
    return a.file == b.file && a.offset == b.offset && a.length == b.length && a.text == b.text;
}

EditGatherer::Spot EditGatherer::spot_of(const Edit& edit) {
    const bool adds_line = edit.length == 0 && edit.text.contains('\n');
    return {edit.file, edit.offset, adds_line ? edit.text.substr(0, edit.text.find('=')) : ""};
}

bool EditGatherer::clashes(const Edit& edit) const {
    const Spot spot = spot_of(edit);
    const auto next = edits_.lower_bound(spot);
    if (next != edits_.end() && next->first == spot) return !is_same_edit(next->second, edit);
    const auto runs_into = [](const Edit& first, const Edit& second) {
        return first.file == second.file && first.offset + first.length > second.offset;
    };
    return (next != edits_.end() && runs_into(edit, next->second)) ||
           (next != edits_.begin() && runs_into(std::prev(next)->second, edit));
}

bool EditGatherer::add(const Edits& edits) {
    if (std::ranges::any_of(edits, [&](const Edit& edit) { return clashes(edit); })) return false;
    for (const Edit& edit : edits) edits_.emplace(spot_of(edit), edit);
    return true;
}

Edits EditGatherer::edits() const {
    Edits all;
    all.reserve(edits_.size());
    for (const auto& [spot, edit] : edits_) all.push_back(edit);
    return all;
}

CombinedFix combine_fixes(const Scenario& scenario, std::span<const Finding* const> findings,
                          const std::function<bool(const std::string& file)>& may_change) {
    CombinedFix combined;
    EditGatherer gatherer;
    std::map<std::string, bool> is_open;
    const auto is_closed = [&](const Edit& edit) {
        const auto [known, is_new] = is_open.try_emplace(edit.file);
        if (is_new) {
            const IniFilePointer file = file_called(scenario.files, edit.file);
            known->second = file && !is_generated(*file) && (!may_change || may_change(edit.file));
            if (!known->second) combined.untouched.insert(edit.file);
        }
        return !known->second;
    };
    for (const Finding* finding : findings) {
        if (!finding->fix || std::ranges::any_of(finding->fix->edits, is_closed)) continue;
        ++(gatherer.add(finding->fix->edits) ? combined.fixed : combined.clashing);
    }
    combined.fix = {"Fix " + count_of(combined.fixed, "finding"), gatherer.edits()};
    return combined;
}

}  // namespace tickscope
