#include "play/load_mod.h"

#include "play/kinds.h"
#include "play/snippets.h"

namespace tickscope {

ModPointer load_mod(Layers layers, const ModOptions& options) {
    std::vector<Assumption> assumptions = add_assumed_layer(layers, *options.engine);
    const auto mod = std::make_shared<Mod>(std::move(layers), *options.engine, kind_table());
    mod->assumptions = std::move(assumptions);
    mod->theater = theater_called(mod->theaters, options.theater);

    TypeReader reader(*mod);
    for (const Kind* kind : all_kinds()) kind->read_types(reader);
    for (const Kind* kind : all_kinds()) kind->link_types(*mod);
    const ShapeFinder finder(*mod, options.shapes);
    for (const Kind* kind : all_kinds()) kind->find_files(*mod, finder);
    if (options.assume_missing_shapes) {
        StandInCounts counts;
        for (const Kind* kind : all_kinds()) kind->count_stand_ins(*mod, counts);
        if (!options.guess_other_counts) counts.forget_guesses();
        counts.assume(options.stand_ins);
    }
    return mod;
}

}  // namespace tickscope
