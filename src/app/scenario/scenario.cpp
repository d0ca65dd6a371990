#include "app/scenario/scenario.h"

namespace tickscope {
namespace {

std::unexpected<Diagnostic> no_such_type(const Mod& mod, std::optional<TypeKind> kind, std::string_view id) {
    const std::string problem =
        text_of("there is no {} called {}", kind ? type_kind_names[*kind] : "type", excerpt(id));
    for (const TypeKind other : subject_kinds) {
        if (mod.registry.find(other, id))
            return refuse("", text_of("{}, but there is one of the kind {}", problem, type_kind_names[other]));
    }
    for (const TypeKind other : type_kind_names.values()) {
        const auto index = mod.registry.find(other, id);
        if (!index) continue;
        const std::string system = other == TypeKind::Weapon ? mod.weapons[*index].system->name : "";
        return refuse("",
                      text_of("{} is of the kind {}, which has no animation of its own{}", excerpt(id),
                              type_kind_names[other], system.empty() ? "" : ". Try its particle system, " + system));
    }
    for (const IniFile* file : mod.layers.files()) {
        for (const IniSection& section : file->sections()) {
            if (!same_ignoring_case(section.name, id)) continue;
            return std::unexpected(Diagnostic{
                Severity::Error,
                {file->name(), section.line, 1},
                text_of("{}: this section exists, but no type list{} names it, so the game never reads it as a type",
                        problem, kind ? text_of(" such as [{}]", type_list_names[*kind]) : "")});
        }
    }
    for (const TypeKind each : subject_kinds) {
        for (const Registration& type : mod.registry.all(each)) {
            if (kind.value_or(each) == each && edit_distance(type.id, id, 1) <= 1)
                return refuse("", text_of("{}. Did you mean {}?", problem, type.id));
        }
    }
    return refuse("", problem);
}

}  // namespace

Script script_for_trace(const Scenario& scenario) {
    Script script = scenario.script;
    script.setup.offspring = script.setup.offspring.value_or(scenario.subject.kind != TypeKind::Anim);
    script.setup.drawn = script.setup.drawn.value_or(scenario.subject.kind != TypeKind::Particle);
    return script;
}

Result<TypeId> find_subject(const Mod& mod, std::optional<TypeKind> kind, std::string_view id) {
    for (const TypeKind each : subject_kinds) {
        if (kind.value_or(each) != each) continue;
        if (const auto index = mod.registry.find(each, id)) return TypeId{each, *index};
    }
    return no_such_type(mod, kind, id);
}

std::optional<TypeId> first_subject(const Mod& mod) {
    for (const TypeKind kind : subject_kinds) {
        if (!mod.registry.all(kind).empty()) return TypeId{kind, 0};
    }
    return std::nullopt;
}

std::optional<TypeKind> subject_kind_called(std::string_view name) {
    const auto kind = type_kind_names.find(name);
    return kind && std::ranges::contains(subject_kinds, *kind) ? kind : std::nullopt;
}

std::string subject_kind_choices() {
    Names<int, subject_kinds.size()> names{};
    std::ranges::transform(subject_kinds, names.words.begin(), [](TypeKind kind) { return type_kind_names[kind]; });
    return names.choices();
}

}  // namespace tickscope
