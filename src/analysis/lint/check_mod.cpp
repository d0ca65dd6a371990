#include "analysis/lint/check_mod.h"

#include "analysis/file_notes.h"
#include "analysis/lint/lint.h"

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
    return options.art_is_whole || is_installed ? ArtSupply::Whole : estimate_art_supply(mod);
}

std::string_view skipped_art_rules(ArtSupply supply) {
    if (supply == ArtSupply::None) return "no art was supplied, so the rules about art were skipped";
    if (supply != ArtSupply::Part) return "";
    return "only part of the game's art was supplied, so the rules about missing files were skipped";
}

Findings check_mod(const Workspace& workspace, const ModPointer& mod, const LintOptions& options) {
    Diagnostics notes = file_notes(workspace, *mod);
    for (const Assumption& assumption : mod->assumptions) notes.push_back(assumption.note);
    if (!workspace.scenario.shapes) {
        const Diagnostics& about_art = workspace.art.diagnostics();
        notes.insert(notes.end(), about_art.begin(), about_art.end());
    }
    Findings findings = lint_mod(mod, art_supply(workspace, *mod, options), notes);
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
