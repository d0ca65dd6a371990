// The ways in which a type ends up without its section (docs/engine/ini.md, section 5).
#include "analysis/lint/checks.h"

namespace tickscope {
namespace {

bool id_has_blank(const Registration& known) { return trimmed(known.id) != known.id; }

bool id_is_cut_short(const Registration& known) {
    if (count_characters(known.id) < 24) return false;
    const IniEntry* entry = known.created_by.entry;
    const std::size_t at = entry->value.find(known.id);
    const std::string_view rest =
        entry->value.substr(std::min(at, entry->value.size() - known.id.size()) + known.id.size());
    return !rest.empty() && (!rest.starts_with(',') || known.listed);
}

// Whether it has no section, and no other rule says so or says why.
bool lacks_section(const Inspected& type, const Registration& known) {
    const KindRules& kind = *rules_of(type.id.kind);
    if (kind.without_section.empty() || type.mod.object(type.id).has_section) return false;
    if (id_has_blank(known) || id_is_cut_short(known)) return false;
    return known.listed || known.created_by.entry->key != kind.creating_key_with_own_rules;
}

const Registration* checked_registration(const Inspection& inspection, TypeId type) {
    return rules_of(type.kind)->checks_id ? &inspection.mod->registry[type] : nullptr;
}

constexpr TypeCheck<Registration> registration_table[]{
    {{"name-has-space", Severity::Warning, "Space in a list of names",
      "In `A, B` the space is part of the second name, which makes a new, empty type."},
     [](const Inspected& type, const Registration& known) {
         if (!id_has_blank(known)) return;
         const auto [file, entry] = known.created_by;
         const std::string_view section = file->section_of(*entry).name;
         Finding& finding = type.inspection.add(
             type.rule, file->place_of(entry->value, entry->line),
             text_of("[{}] {} names \"{}\", space included. That is a new, empty type.", section, entry->key, known.id),
             type.id, entry->key);
         std::vector<std::string> items;
         for (const std::string_view item : split(entry->value, ',')) items.emplace_back(trimmed(item));
         finding.fix = Fix{"Remove the spaces", {replacing(*file, entry->value, joined(items, ","))}};
     }},

    {{"name-cut-short", Severity::Warning, "ID is too long",
      "An ID keeps 24 characters, so the section with the full name is never read."},
     [](const Inspected& type, const Registration& known) {
         if (id_has_blank(known) || !id_is_cut_short(known)) return;
         const auto [file, entry] = known.created_by;
         const std::string_view section = file->section_of(*entry).name;
         type.inspection.add(type.rule, file->place_of(entry->value, entry->line),
                             text_of("[{}] {}={} is cut to 24 characters, so it reads the section [{}], and each use "
                                     "of the full name makes another type.",
                                     section, entry->key, excerpt(entry->value), known.id),
                             type.id, "");
     }},

    {{"named-too-late", Severity::Warning, "Type is created too late",
      "An unlisted system or voxel animation is created after its section would have been read."},
     [](const Inspected& type, const Registration& known) {
         if (!lacks_section(type, known) || !type.section(Home::Rules).exists()) return;
         const TypeKind kind = type.id.kind;
         type.report(
                 {},
                 "is not in [{}], and is created too late to read its section in this file, so it keeps every default.",
                 type_list_names[kind])
             .fix(listing_type(type.mod, kind, known.id));
     }},

    {{"no-section", Severity::Warning, "Type has no section",
      "A structure then draws nothing, and other kinds keep every default. A note if nothing suggests that it is "
      "used."},
     [](const Inspected& type, const Registration& known) {
         if (!lacks_section(type, known) || type.section(Home::Rules).exists()) return;
         const KindRules& kind = *rules_of(type.id.kind);
         type.report({}, "has no section in the rules, so {}.", kind.without_section)
             .lower_to(Severity::Note,
                       known.listed && !(kind.art_needs_rules_section && type.section(Home::Art).exists()));
     }},
};

}  // namespace

const TypeChecker& registration_checker() {
    static const TypeChecker checker = type_checker<Registration>(checked_registration, {registration_table});
    return checker;
}

}  // namespace tickscope
