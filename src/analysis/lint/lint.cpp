#include "analysis/lint/lint.h"

#include "analysis/lint/checks.h"
#include "analysis/lint/suppression.h"

namespace tickscope {
namespace {

void run_checks(Inspection& inspection, std::span<const ModChecks> tables) {
    for (const ModChecks table : tables) {
        for (const ModCheck& check : table) check.run(inspection, check.rule);
    }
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

Findings lint_mod(const ModPointer& mod, ArtSupply art, const Diagnostics& notes) {
    Inspection inspection{mod, art};
    add_loading_notes(inspection, notes);
    for (const TypeKind kind : type_kind_names.values()) {
        const KindRules* rules = rules_of(kind);
        for (int index = 0; rules && std::cmp_less(index, mod->registry.all(kind).size()); ++index) {
            registration_checker().run(inspection, {kind, index});
            rules->each_type.run(inspection, {kind, index});
        }
    }
    add_slips(inspection);
    run_checks(inspection, general_mod_checks());
    for (const Kind* kind : all_kinds()) run_checks(inspection, kind->rules().whole_mod);
    apply_suppressions(inspection);
    return in_reading_order(std::move(inspection.findings), mod->layers);
}

}  // namespace tickscope
