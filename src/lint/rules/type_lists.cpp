// How types come to exist, and the ways in which one ends up without its section (docs/engine/ini.md, section 5).
#include "formats/ini_values.h"
#include "lint/rules/rules.h"

namespace tickscope {
namespace {

void check_reused_keys(Inspection& inspection, const IniFile& file, const IniSection& list, TypeKind kind) {
    const Registry& registry = inspection.mod->registry;
    for (int index = list.first; index >= 0; index = file.entries()[index].next) {
        const IniEntry& lost = file.entries()[index];
        if (!lost.replaced || means_no_type(lost.value)) continue;
        const auto known = registry.find(kind, lost.value);
        if (known && registry.all(kind)[*known].listed) continue;
        const IniEntry& winner = *file.find(list, lost.key);
        Finding& finding = inspection.add(
            "list-key-reused", file.place_of(lost.key, lost.line),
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

std::optional<TypeKind> kind_suggested_by(const Mod& mod, const IniFile& file, const IniSection& section) {
    if (file.find(section, "BehavesLike"))
        return file.find(section, "HoldsWhat") ? TypeKind::ParticleSystem : TypeKind::Particle;
    if (!file.find(section, "Strength")) return std::nullopt;
    const IniEntry* image = file.find(section, "Image");
    const SectionView art(mod.layers.art, image ? image->value : section.name);
    return art.find("Buildup").entry || art.find("AnimIdle").entry ? std::optional(TypeKind::Building) : std::nullopt;
}

void check_unlisted_sections(Inspection& inspection, const IniFile& file) {
    const Mod& mod = *inspection.mod;
    for (const IniSection& section : file.sections()) {
        const auto kind = kind_suggested_by(mod, file, section);
        const auto names_it = [&](TypeKind each) { return mod.registry.find(each, section.name).has_value(); };
        if (!kind || names_it(*kind) || std::ranges::any_of(subject_kinds, names_it)) continue;
        inspection
            .add("not-a-type", file.place_of(section.name, section.line),
                 text_of("[{}] is never read: it is not in [{}], and no key creates it.", excerpt(section.name),
                         type_list_names[*kind]),
                 std::nullopt, section.name)
            .fix = listing_type(mod, *kind, section.name);
    }
}

// Returns whether the name is at fault.
bool check_type_name(const Inspected& type, const Registration& known) {
    const auto [file, entry] = known.created_by;
    const std::string_view section = file->section_of(*entry).name;
    if (trimmed(known.id) != known.id) {
        Finding& finding = type.inspection.add(
            "name-has-space", file->place_of(entry->value, entry->line),
            text_of(
                "[{}] {} names \"{}\" with its blank, because list items are not trimmed. That is a new, empty type.",
                section, entry->key, known.id),
            type.id, entry->key);
        std::vector<std::string> items;
        for (const std::string_view item : split(entry->value, ',')) items.emplace_back(trimmed(item));
        finding.fix = Fix{"Remove the blanks", {replacing(*file, entry->value, joined(items, ","))}};
        return true;
    }
    const std::size_t at = entry->value.find(known.id);
    const std::string_view rest =
        entry->value.substr(std::min(at, entry->value.size() - known.id.size()) + known.id.size());
    if (count_characters(known.id) < 24 || rest.empty() || (rest.starts_with(',') && !known.listed)) return false;
    type.inspection.add("name-cut-short", file->place_of(entry->value, entry->line),
                        text_of("[{}] {}={} is cut to 24 characters, so the type reads the section [{}], and each "
                                "mention of the full name makes another type.",
                                section, entry->key, excerpt(entry->value), known.id),
                        type.id, "");
    return true;
}

}  // namespace

void check_type_lists(Inspection& inspection) {
    for (const IniFilePointer& file : inspection.mod->layers.rules) {
        for (const TypeKind kind : type_kind_names.values()) {
            const IniSection* list = type_list_names[kind].empty() ? nullptr : file->section(type_list_names[kind]);
            if (list) check_reused_keys(inspection, *file, *list, kind);
        }
        check_unlisted_sections(inspection, *file);
    }
}

void check_registration(const Inspected& type) {
    const TypeKind kind = type.id.kind;
    const Registration& known = type.mod.registry[type.id];
    if (is_unit(kind) || kind == TypeKind::Weapon || kind == TypeKind::Warhead || check_type_name(type, known)) return;
    if (kind == TypeKind::Anim || type.mod.object(type.id).has_section) return;
    // The rules for systems and weapons say what these two lead to.
    const std::string_view named_by = known.created_by.entry->key;
    if (!known.listed && (named_by == "HoldsWhat" || named_by == "AttachedParticleSystem")) return;

    if (type.section(Home::Rules).exists()) {
        type.report("named-too-late", {},
                    "is not in [{}]. It is created after this file's sections of its kind were read, so it keeps every "
                    "default.",
                    type_list_names[kind])
            .fix(listing_type(type.mod, kind, known.id));
        return;
    }
    const bool is_building = kind == TypeKind::Building;
    type.report("no-section", {}, "has no section in the rules, so {}.",
                is_building ? "it loads no art and draws nothing" : "it keeps every default")
        .lower_to(Severity::Note, known.listed && !(is_building && type.section(Home::Art).exists()));
}

}  // namespace tickscope
