#include "scenario/scenario.h"

#include "model/shape_files.h"
#include "play/kinds.h"
#include "play/load_mod.h"
#include "sim/companions.h"

namespace tickscope {

void Scenario::assume_frames(const std::string& shape, int count) {
    if (may_assume(shape)) (shapes ? *shapes : stand_ins)[shape] = count;
}

void Scenario::list_shapes_of(const Mod& mod, std::span<const TypeId> types) {
    shapes.emplace();
    assumed_shapes.clear();
    stand_ins.clear();
    for (const auto& [name, file] : counted_files_of(mod, types)) {
        (*shapes)[name] = file->frames;
        if (file->assumed()) assumed_shapes.insert(name);
    }
}

ModPointer load_with_listed_shapes(const Scenario& scenario, const Profile* engine) {
    if (!engine) engine = scenario.engine;
    FrameCounts found;
    FrameCounts assumed;
    for (const auto& shape : *scenario.shapes) (scenario.may_assume(shape.first) ? assumed : found).insert(shape);
    const ListedShapes listed(std::move(found));
    return load_mod(scenario.files_for(*engine), {.engine = engine,
                                                  .theater = scenario.theater,
                                                  .shapes = &listed,
                                                  .assume_missing_shapes = !assumed.empty(),
                                                  .stand_ins = assumed,
                                                  .guess_other_counts = false});
}

Script script_for_trace(const Scenario& scenario) {
    Script script = scenario.script;
    find_kind(scenario.subject.kind)->set_up_as_in_vectors(script.setup);
    return script;
}

}  // namespace tickscope
