#include "analysis/lint/lint.h"

#include "analysis/lint/checks.h"
#include "analysis/lint/shared_mistakes.h"
#include "analysis/lint/suppression.h"
#include "analysis/lint/unused_types.h"

namespace tickscope {
namespace {

void run_checks(Inspection& inspection, std::span<const ModChecks> tables) {
    for (const ModChecks table : tables) {
        for (const ModCheck& check : table) check.run(inspection, check.rule);
    }
}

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

}  // namespace

Findings lint_mod(const ModPointer& mod, const Certainty& certainty, ArtSupply art, const ArtLibrary* library,
                  Diagnostics notes) {
    Inspection inspection{mod, art, library};
    for (const TypeKind kind : type_kind_names.values()) {
        const KindRules* rules = rules_of(kind);
        for (int index = 0; rules && std::cmp_less(index, mod->registry.all(kind).size()); ++index) {
            run_on_basis(inspection, Basis::Rules, [&] { registration_checker().run(inspection, {kind, index}); });
            rules->each_type.run(inspection, {kind, index});
        }
    }
    add_slips(inspection);
    run_on_basis(inspection, Basis::Rules, [&] { run_checks(inspection, general_mod_checks()); });
    for (const Kind* kind : all_kinds()) run_checks(inspection, kind->rules().whole_mod);
    // Last, since the rules have been reading art.
    if (library) notes.append_range(art_notes(*library, *mod));
    add_loading_notes(inspection, notes);

    certainty.weigh(inspection.findings);
    lower_for_unused_types(*mod, inspection.findings);
    merge_shared_mistakes(*mod, inspection.findings);
    apply_suppressions(inspection);
    return in_reading_order(std::move(inspection.findings), mod->layers);
}

}  // namespace tickscope
