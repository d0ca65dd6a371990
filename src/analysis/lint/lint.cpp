#include "analysis/lint/lint.h"

#include "analysis/lint/checks.h"
#include "analysis/lint/shared_mistakes.h"
#include "analysis/lint/suppression.h"
#include "analysis/lint/unused_types.h"

namespace tickscope {
namespace {

// Gives the findings that `check` adds a lesser basis than the whole mod.
template <class Check>
void run_on_basis(Inspection& inspection, Basis basis, Check check) {
    const std::size_t known = inspection.findings.size();
    check();
    for (Finding& finding : std::span(inspection.findings).subspan(known))
        finding.basis = std::min(finding.basis, basis);
}

Findings in_reading_order(Findings findings, const Layers& layers) {
    const std::vector<const IniFile*> files = layers.files();
    std::vector<std::array<int, 4>> order;
    order.reserve(findings.size());
    for (int index = 0; const Finding& finding : findings) {
        const auto file = std::ranges::find(files, finding.place.file, &IniFile::name) - files.begin();
        order.push_back({static_cast<int>(file), finding.place.line, finding.place.column, index++});
    }
    std::ranges::sort(order);
    Findings sorted;
    sorted.reserve(findings.size());
    for (const auto& position : order) sorted.push_back(std::move(findings[position.back()]));
    return sorted;
}

struct ModBeingLinted {
    Inspection inspection;
    Certainty certainty;
    Diagnostics notes;

    void check_type(TypeId type) {
        run_on_basis(inspection, Basis::Rules, [&] { registration_checker().run(inspection, type); });
        rules_of(type.kind)->each_type.run(inspection, type);
    }

    // Last, since the rules have been reading art.
    void add_notes() {
        if (inspection.library) notes.append_range(art_notes(*inspection.library, *inspection.mod));
        add_loading_notes(inspection, notes);
    }
};

}  // namespace

void plan_linting(Steps& steps, const ModPointer& mod, Certainty certainty, ArtSupply art, const ArtLibrary* library,
                  Diagnostics notes, Findings& findings) {
    const auto job =
        std::make_shared<ModBeingLinted>(Inspection{mod, art, library}, std::move(certainty), std::move(notes));
    Inspection& inspection = job->inspection;
    const auto add_checks = [&](ModChecks table, Basis basis) {
        for (const ModCheck& check : table)
            steps.add([&inspection, &check, basis] {
                run_on_basis(inspection, basis, [&] { check.run(inspection, check.rule); });
            });
    };
    for (const TypeKind kind : type_kind_names.values()) {
        if (rules_of(kind))
            steps.add_each(mod->registry.all(kind).size(), [=](int index) { job->check_type({kind, index}); });
    }
    plan_slip_findings(steps, inspection);
    for (const ModChecks table : general_mod_checks()) add_checks(table, Basis::Rules);
    for (const Kind* kind : all_kinds()) {
        for (const ModChecks table : kind->rules().whole_mod) add_checks(table, Basis::Mod);
    }
    steps.add([job] {
        job->add_notes();
        job->certainty.weigh(job->inspection.findings);
    });
    steps.add([&inspection] { lower_for_unused_types(*inspection.mod, inspection.findings); });
    steps.add([&inspection] { merge_shared_mistakes(*inspection.mod, inspection.findings); });
    // It holds the job, and so keeps the inspection for the steps before it.
    steps.add([job, &findings] {
        apply_suppressions(job->inspection);
        findings = in_reading_order(std::move(job->inspection.findings), job->inspection.mod->layers);
    });
}

}  // namespace tickscope
