#include "analysis/what_if.h"

#include "analysis/excerpts.h"
#include "model/shape_files.h"
#include "play/load_mod.h"
#include "play/subjects.h"
#include "sim/companions.h"

namespace tickscope {

std::optional<int> WhatIf::KnownShapes::frames_in(std::string_view file_name, Fetch fetch) const {
    const std::string name = upper(file_name);
    const auto known = found.find(name);
    if (known == found.end() || (fetch == Fetch::FromCache && uncached.contains(name))) return std::nullopt;
    return known->second;
}

WhatIf::WhatIf(const Simulation& simulation) : original_(simulation) {
    const Mod& mod = simulation.mod();
    Excerpts excerpts(mod, simulation.subject(), simulation.script());
    for (const HouseColour& colour : mod.house_colours) excerpts.keep_colour(colour.name);
    slim_.engine = &mod.engine;
    slim_.files = excerpts.layers();
    for (const TypeId type : excerpts.types()) {
        for (const ShapeFile* file : shape_files_of(mod, type)) {
            if (file->presence == ShapeFile::Presence::Found) {
                shapes_.found[file->name] = file->frames;
            } else {
                slim_.stand_ins[std::string(stem_of(file->name))] = file->frames;
            }
        }
        const ShapeFile* measured = mod.kind_of(type).measured_file(mod, type.index);
        if (!measured) continue;
        for (const std::string& name : measured->tried) {
            const bool is_found = measured->presence == ShapeFile::Presence::Found && name == measured->name;
            (is_found ? shapes_.found : shapes_.uncached)[name] = measured->frames;
        }
    }
    slim_mod_ = load(slim_);
}

ModPointer WhatIf::load(const Scenario& scenario) const {
    const Mod& mod = original_.mod();
    return load_mod(scenario.files_for(mod.engine),
                    {&mod.engine, mod.theater.name, &shapes_, true, scenario.stand_ins});
}

std::size_t WhatIf::types_loaded() const {
    std::size_t count = 0;
    for (const TypeKind kind : type_kind_names.values()) count += slim_mod_->registry.all(kind).size();
    return count;
}

Result<Simulation> WhatIf::with(TypeId type, std::span<const KeyChange> changes) const {
    const Mod& mod = original_.mod();
    const auto find = [&](const Mod& other, TypeId wanted) {
        return find_subject(other, wanted.kind, mod.registry[wanted].id);
    };
    const auto changed = find(*slim_mod_, type);
    if (!changed) return std::unexpected(changed.error());
    const auto edits = set_keys(*slim_mod_, *changed, changes);
    if (!edits) return std::unexpected(edits.error());
    Scenario scenario = slim_;
    TICKSCOPE_TRY(apply_edits(scenario, *edits));
    const ModPointer loaded = load(scenario);
    // A new key can change the kind that a snippet is taken for.
    const auto subject = find(*loaded, original_.subject());
    if (!subject) return std::unexpected(subject.error());
    return Simulation(loaded, *subject, original_.script());
}

}  // namespace tickscope
