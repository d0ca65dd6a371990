#include "play/load_mod.h"

#include "model/layers/read_layers.h"
#include "play/inheritance_problems.h"
#include "play/kinds.h"
#include "play/snippets.h"

namespace tickscope {

ModPointer load_mod(const GivenFiles& files, const ModOptions& options) {
    Layers layers = read_layers(files, *options.engine);
    std::vector<Assumption> assumptions = add_assumed_layer(layers, *options.engine);
    const auto mod = std::make_shared<Mod>(std::move(layers), *options.engine, kind_table());
    mod->assumptions = std::move(assumptions);
    mod->theater = theater_called(mod->theaters, options.theater);

    TypeReader reader(*mod);
    for (const Kind* kind : all_kinds()) kind->read_types(reader);
    for (const Kind* kind : all_kinds()) kind->link_types(*mod);
    add_inheritance_problems(*mod);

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
