// Types that a type list loses or leaves out (docs/engine/ini.md, section 5).
#include "analysis/lint/checks.h"
#include "formats/ini_values.h"

namespace tickscope {
namespace {

void check_reused_keys(Inspection& inspection, const Rule& rule, const IniFile& file, const IniSection& list,
                       TypeKind kind) {
    const Registry& registry = inspection.mod->registry;
    for (int index = list.first; index >= 0; index = file.entries()[index].next) {
        const IniEntry& lost = file.entries()[index];
        if (!lost.replaced || lost.value.empty() || means_no_type(lost.value)) continue;
        const auto known = registry.find(kind, lost.value);
        if (known && registry.all(kind)[*known].listed) continue;
        const IniEntry& winner = *file.find(list, lost.key);
        Finding& finding = inspection.add(
            rule, file.place_of(lost.key, lost.line),
            text_of("[{}] {}={} is lost: line {} uses the same key for {}. {}", list.name, excerpt(lost.key),
                    excerpt(lost.value), winner.line, excerpt(winner.value),
                    known ? "The type exists only because another key names it." : "The type does not exist."),
            known ? std::optional(TypeId{kind, *known}) : std::nullopt, lost.value);
        if (known) finding.severity = Severity::Note;
        finding.related.push_back({file.place_of(winner.key, winner.line), "this entry replaces it"});
        if (file.find(list, lost.value) || lost.value.contains('=')) continue;
        finding.fix =
            Fix{text_of("Give {} a key of its own, which moves later types down the list", excerpt(lost.value)),
                {replacing(file, lost.key, std::string(lost.value))}};
    }
}

void check_overwritten_keys(Inspection& inspection, const Rule& rule, const Table& table, TypeKind kind) {
    const Registry& registry = inspection.mod->registry;
    const std::string_view list = type_list_names[kind];
    for (const Table::Part& part : table.parts(list)) {
        for (const IniEntry* lost : part.file->entries_of(*part.section)) {
            const Written winner = table.find(list, HashedKey(lost->key));
            // An empty value or "none" takes a type away on purpose.
            if (!winner.entry || means_no_type(winner.entry->value) || lost->value.empty() ||
                means_no_type(lost->value))
                continue;
            const auto known = registry.find(kind, lost->value);
            if (winner.entry == lost || (known && registry.all(kind)[*known].listed)) continue;
            Finding& finding = inspection.add(
                rule, winner.file->place_of(winner.entry->key, winner.entry->line),
                text_of("[{}] {}={} takes the place of {}, which {} lists under the same key. {}", list,
                        excerpt(lost->key), excerpt(winner.entry->value), excerpt(lost->value),
                        file_name_of(part.file->name()),
                        known ? "That type exists only because another key names it." : "That type does not exist."),
                std::nullopt, lost->value);
            if (known) finding.severity = Severity::Note;
            finding.related.push_back({part.file->place_of(lost->key, lost->line), "this entry is lost"});
        }
    }
}

std::optional<TypeKind> kind_suggested_by(const Mod& mod, const IniFile& file, const IniSection& section) {
    for (const Kind* each : all_kinds()) {
        const TypeKind kind = each->facts.id;
        const auto looks_like = rules_of(kind)->looks_like;
        if (looks_like && looks_like(mod, file, section)) return kind;
    }
    return std::nullopt;
}

void check_unlisted_sections(Inspection& inspection, const Rule& rule, const IniFile& file) {
    const Mod& mod = *inspection.mod;
    for (const IniSection& section : file.sections()) {
        const auto kind = kind_suggested_by(mod, file, section);
        const auto names_it = [&](TypeKind each) { return mod.registry.find(each, section.name).has_value(); };
        if (!kind || names_it(*kind) || is_parent(mod.layers.rules, section.name) ||
            std::ranges::any_of(selectable_kinds(), names_it, [](const Kind* each) { return each->facts.id; }))
            continue;
        inspection
            .add(rule, file.place_of(section.name, section.line),
                 text_of("[{}] is never read: it is not in [{}], and no key creates it.", excerpt(section.name),
                         type_list_names[*kind]),
                 std::nullopt, section.name)
            .fix = listing_type(mod, *kind, section.name);
    }
}

constexpr ModCheck type_list_table[]{
    {{"list-key-reused", Severity::Warning, "List key is used twice",
      "The earlier entry is lost, and its type with it. A note if another key creates the type anyway."},
     [](Inspection& inspection, const Rule& rule) {
         for (const IniFilePointer& file : inspection.mod->layers.rules) {
             for (const TypeKind kind : type_kind_names.values()) {
                 const IniSection* list =
                     type_list_names[kind].empty() ? nullptr : file->section(type_list_names[kind]);
                 if (list) check_reused_keys(inspection, rule, *file, *list, kind);
             }
         }
     }},

    {{"list-key-overwritten", Severity::Warning, "Merged files share a list key",
      "Lists merge by key, so one file's type is lost. A note if another key creates the type anyway."},
     [](Inspection& inspection, const Rule& rule) {
         for (const TablePointer& table : inspection.mod->layers.rules.tables()) {
             for (const TypeKind kind : type_kind_names.values()) {
                 if (!type_list_names[kind].empty()) check_overwritten_keys(inspection, rule, *table, kind);
             }
         }
     }},
    {{"not-a-type", Severity::Note, "Section is never read",
      "It looks like a structure, particle or system, but no list or key names it."},
     [](Inspection& inspection, const Rule& rule) {
         for (const IniFilePointer& file : inspection.mod->layers.rules)
             check_unlisted_sections(inspection, rule, *file);
     }},
};

}  // namespace

ModChecks type_list_checks() { return type_list_table; }

}  // namespace tickscope
