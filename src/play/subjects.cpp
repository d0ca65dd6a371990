#include "play/subjects.h"

#include <utility>

#include "play/kinds.h"

namespace tickscope {
namespace {

std::optional<Diagnostic> unread_section(const Mod& mod, std::optional<TypeKind> kind, std::string_view id,
                                         std::string_view problem) {
    for (const IniFile* file : mod.layers.files()) {
        for (const IniSection& section : file->sections()) {
            if (!same_ignoring_case(section.name, id)) continue;
            return Diagnostic{
                Severity::Error,
                {file->name(), section.line, 1},
                text_of("{}: this section exists, but no type list{} names it, so the game never reads it as a type",
                        problem, kind ? text_of(" such as [{}]", type_list_names[*kind]) : "")};
        }
    }
    return std::nullopt;
}

std::unexpected<Diagnostic> no_such_type(const Mod& mod, std::optional<TypeKind> kind, std::string_view id) {
    const std::string problem =
        text_of("there is no {} called {}", kind ? type_kind_names[*kind] : "type", excerpt(id));
    for (const Kind* other : selectable_kinds()) {
        if (mod.registry.find(other->facts.id, id))
            return refuse("",
                          text_of("{}, but there is one of the kind {}", problem, type_kind_names[other->facts.id]));
    }
    for (const TypeKind other : type_kind_names.values()) {
        const auto index = mod.registry.find(other, id);
        if (!index) continue;
        const std::string instead = find_kind(other) ? find_kind(other)->what_to_select_instead(mod, *index) : "";
        return refuse("", text_of("{} is of the kind {}, which has no animation of its own{}", excerpt(id),
                                  type_kind_names[other], instead.empty() ? "" : ". Try " + instead));
    }
    if (auto unread = unread_section(mod, kind, id, problem)) return std::unexpected(std::move(*unread));
    for (const TypeId type : all_subjects(mod)) {
        if (kind.value_or(type.kind) == type.kind && edit_distance(mod.registry[type].id, id, 1) <= 1)
            return refuse("", text_of("{}. Did you mean {}?", problem, mod.registry[type].id));
    }
    return refuse("", problem);
}

}  // namespace

Result<TypeId> find_subject(const Mod& mod, std::optional<TypeKind> kind, std::string_view id) {
    for (const Kind* each : selectable_kinds()) {
        if (kind.value_or(each->facts.id) != each->facts.id) continue;
        if (const auto index = mod.registry.find(each->facts.id, id)) return TypeId{each->facts.id, *index};
    }
    return no_such_type(mod, kind, id);
}

std::optional<TypeId> first_subject(const Mod& mod) {
    const std::vector<TypeId> all = all_subjects(mod);
    return all.empty() ? std::nullopt : std::optional(all.front());
}

std::optional<TypeKind> subject_kind_called(std::string_view name) {
    const auto kind = type_kind_names.find(name);
    return kind && can_be_selected(*kind) ? kind : std::nullopt;
}

std::string subject_kind_choices() {
    std::vector<std::string_view> names;
    for (const Kind* kind : selectable_kinds()) names.push_back(type_kind_names[kind->facts.id]);
    return choices_text(names);
}

std::vector<TypeId> all_subjects(const Mod& mod) {
    std::vector<TypeId> all;
    for (const Kind* kind : selectable_kinds()) {
        for (int index = 0; std::cmp_less(index, mod.registry.all(kind->facts.id).size()); ++index)
            all.push_back({kind->facts.id, index});
    }
    return all;
}

}  // namespace tickscope
