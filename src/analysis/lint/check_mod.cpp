#include "analysis/lint/check_mod.h"

#include "analysis/file_notes.h"
#include "analysis/lint/lint.h"
#include "base/format.h"
#include "play/kinds.h"

namespace tickscope {

ArtSupply art_supply(const Workspace& workspace, const Mod& mod, const LintOptions& options) {
    // Whoever assumed a count lacked some art, so a name that is not listed may be a file too.
    if (workspace.scenario.shapes)
        return workspace.scenario.assumed_shapes.empty() ? ArtSupply::Whole : ArtSupply::Part;
    if (!workspace.has_art()) return ArtSupply::None;
    const auto is_cached = [&](const std::string& archive) {
        return std::ranges::any_of(workspace.art.listing(), [&](const ListedFile& file) {
            return file.role == FileRole::Cached && upper(file.path).ends_with(archive);
        });
    };
    // An installed game has these two, and a mod alone does not.
    const bool is_installed = is_cached("CONQUER.MIX") && is_cached(mod.theater.root + ".MIX");
    if (options.art_is_whole) return ArtSupply::Whole;
    const bool has_unread_archive = std::ranges::any_of(workspace.art.listing(), [](const ListedFile& file) {
        return file.role == FileRole::Damaged && file.size > 0;
    });
    if (has_unread_archive) return ArtSupply::Part;
    return is_installed ? ArtSupply::Whole : estimate_art_supply(mod);
}

std::vector<std::string> what_was_not_checked(const Workspace& workspace, const Mod& mod, const LintOptions& options) {
    std::vector<std::string> sentences = Certainty(workspace, mod, art_supply(workspace, mod, options)).unchecked();
    if (!same_ignoring_case(workspace.scenario.theater, mod.theater.name)) {
        sentences.push_back(text_of("the rules have no theater called {}, so {} was checked",
                                    excerpt(workspace.scenario.theater), mod.theater.name));
    }

    return sentences;
}

bool has_anything_to_check(const Mod& mod) {
    return std::ranges::any_of(all_kinds(),
                               [&](const Kind* kind) { return !mod.registry.all(kind->facts.id).empty(); }) ||
           SectionView(mod.layers.rules, "General").exists() || SectionView(mod.layers.rules, "AudioVisual").exists();
}

std::vector<FindingGroup> grouped_by_rule(std::span<const Finding* const> findings) {
    std::vector<FindingGroup> groups;
    for (const Finding* finding : findings) {
        const auto known = std::ranges::find(groups, finding->rule, &FindingGroup::rule);
        (known == groups.end() ? groups.emplace_back(finding->rule) : *known).findings.push_back(finding);
    }
    for (FindingGroup& group : groups) std::ranges::stable_sort(group.findings, std::greater{}, &Finding::severity);
    std::ranges::stable_sort(groups, std::greater{}, &FindingGroup::worst);
    return groups;
}

void plan_checking(Steps& steps, const Workspace& workspace, const ModPointer& mod, Findings& findings,
                   const LintOptions& options) {
    Diagnostics notes = file_notes(workspace, *mod);
    for (const Assumption& assumption : mod->assumptions) notes.push_back(assumption.note);
    notes.append_range(options.files_left_out);
    const ArtLibrary* library = workspace.has_art() && !workspace.scenario.shapes ? &workspace.art : nullptr;
    const ArtSupply supply = art_supply(workspace, *mod, options);
    plan_linting(steps, mod, Certainty(workspace, *mod, supply), supply, library, std::move(notes), findings);
}

Findings check_mod(const Workspace& workspace, const ModPointer& mod, const LintOptions& options) {
    Findings findings;
    Steps steps;
    plan_checking(steps, workspace, mod, findings, options);
    steps.run_all();
    const auto switch_for = [&](const Finding& finding) {
        const RuleSwitch* last = nullptr;
        for (const RuleSwitch& each : options.switches) last = each.rule == finding.rule ? &each : last;
        return last;
    };
    std::erase_if(findings,
                  [&](const Finding& finding) { return switch_for(finding) && !switch_for(finding)->severity; });
    for (Finding& finding : findings) {
        if (const RuleSwitch* chosen = switch_for(finding)) finding.severity = *chosen->severity;
    }
    return findings;
}

int count_with(const Findings& findings, Severity severity) {
    return static_cast<int>(std::ranges::count(findings, severity, &Finding::severity));
}

}  // namespace tickscope
