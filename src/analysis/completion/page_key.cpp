#include "analysis/completion/page_key.h"

#include <algorithm>

#include "analysis/completion/completion.h"
#include "model/keys/global_keys.h"
#include "play/kinds.h"
#include "project/editing.h"
#include "project/key_edits.h"
#include "project/workspace.h"
#include "sim/companions.h"

namespace tickscope {

std::optional<KeyInExample> find_key(const Mod& mod, TypeId subject, std::string_view name) {
    std::optional<KeyInExample> best;
    int most = 0;
    const auto weigh = [&](TypeId type, const std::vector<Citation>& values, bool is_played) {
        for (const Citation& value : values) {
            if (!same_ignoring_case(value.key->name, name)) continue;
            const int written = value.written() ? (is_added(*value.source->file, *value.source->entry) ? 2 : 4) : 0;
            const int score = written + (is_played ? 1 : 0);
            if (score > most) best = {type, value};
            most = std::max(most, score);
        }
    };
    for (const TypeId type : types_played_with(mod, subject)) weigh(type, values_of(mod, type), true);
    weigh(subject, global_keys().values_in(mod.globals), true);
    for (const TypeId type : all_types(mod)) weigh(type, values_of(mod, type), false);
    return best;
}

Simulation without_key(const Scenario& scenario, const Simulation& with, const KeyInExample& key) {
    Workspace workspace(scenario);
    pin_stand_ins(workspace.scenario, with.mod());
    if (!apply_edits(workspace.scenario, remove_key(with.mod(), key.type, *key.value.key, true))) return with;
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    const TypeKind kind = with.subject().kind;
    const auto index = mod->registry.find(kind, with.mod().registry[with.subject()].id);
    return index ? Simulation(mod, {kind, *index}, with.script()) : with;
}

std::string calculation_of_key(const Comparison& comparison, const Key& key) {
    std::string best;
    int most = 0;
    for (const CalculationPair& pair : comparison.calculations) {
        if (!pair.b) continue;
        const bool cites_it = std::ranges::any_of(
            pair.b->steps, [&](const Step& step) { return std::ranges::contains(step.inputs, &key, &Citation::key); });
        const int score = (cites_it ? 2 : 0) + (pair.result_differs ? 3 : 0);
        if (score > most) best = pair.b->id;
        most = std::max(most, score);
    }
    return best;
}

}  // namespace tickscope
