#include "play/load_mod.h"

#include "model/layers/read_layers.h"
#include "play/inheritance_problems.h"
#include "play/kinds.h"
#include "play/snippets.h"

namespace tickscope {
namespace {

struct ModBeingLoaded {
    GivenFiles files;
    ModOptions options;
    std::shared_ptr<Mod> mod;
    std::optional<TypeReader> reader;
    StandInCounts counts;

    void register_types() {
        Layers layers = read_layers(files, *options.engine);
        std::vector<Assumption> assumptions = add_assumed_layer(layers, *options.engine);
        mod = std::make_shared<Mod>(std::move(layers), *options.engine, kind_table());
        mod->assumptions = std::move(assumptions);
        mod->theater = theater_called(mod->theaters, options.theater);
        reader.emplace(*mod);
    }

    void assume_stand_ins() {
        if (!options.guess_other_counts) counts.forget_guesses();
        counts.assume(options.stand_ins);
    }
};

}  // namespace

void plan_loading(Steps& steps, GivenFiles files, ModOptions options, ModPointer& loaded) {
    const auto job = std::make_shared<ModBeingLoaded>(std::move(files), std::move(options));
    const auto for_each_kind = [&](void (*step)(const Kind&, ModBeingLoaded&)) {
        for (const Kind* kind : all_kinds()) steps.add([=] { step(*kind, *job); });
    };
    steps.add([job] { job->register_types(); });
    for_each_kind([](const Kind& kind, ModBeingLoaded& at) { kind.read_types(*at.reader); });
    for_each_kind([](const Kind& kind, ModBeingLoaded& at) { kind.link_types(*at.mod); });
    steps.add([job] { add_inheritance_problems(*job->mod); });
    for_each_kind([](const Kind& kind, ModBeingLoaded& at) { kind.find_files(*at.mod, {*at.mod, at.options.shapes}); });
    if (job->options.assume_missing_shapes) {
        for_each_kind([](const Kind& kind, ModBeingLoaded& at) { kind.count_stand_ins(*at.mod, at.counts); });
        steps.add([job] { job->assume_stand_ins(); });
    }
    steps.add([job, &loaded] { loaded = job->mod; });
}

ModPointer load_mod(const GivenFiles& files, const ModOptions& options) {
    ModPointer mod;
    Steps steps;
    plan_loading(steps, files, options, mod);
    steps.run_all();
    return mod;
}

}  // namespace tickscope
