#include "kinds/anim/rules/facts.h"

namespace tickscope {

AnimFacts::AnimFacts(const Inspection& inspection, TypeId type)
    : keys(inspection.mod->type<AnimType>(type.index)),
      start(*keys.start),
      passes(passes_at_creation(silently, keys, 1)) {
    Random unused;
    delay = written_anim_delay(silently, keys, Pick::High, unused);
    if (is_found(keys.file)) frames = keys.file.frames;

    const Profile& engine = inspection.mod->engine;
    const bool measured =
        frames && (!engine.measures_while_reading || is_found(keys.measured) || inspection.lacks(keys.measured));
    const bool zero_stands = !engine.replaces_zero_counts && !*keys.demand_load && !*keys.new_theater;
    const auto stands = [&](const Setting<int>& key) {
        return key.written() && *key != -1 && (*key != 0 || zero_stands);
    };
    const AnimCounts counts = anim_counts(silently, keys, engine);
    if (measured || stands(keys.end)) stages = counts.stages;
    const bool follows_stages = *keys.loop_end == -1 || engine.replaces_zero_counts ||
                                (!keys.loop_end.written() && !engine.loop_end_ignores_end);
    if (measured || stands(keys.loop_end) || (follows_stages && stages)) loop_end = counts.loop_end;
}

bool is_posed(const Inspected& anim) {
    return anim.is_set("IsFlamingGuy") || anim.mod.type<AnimType>(anim.id.index).is_posed;
}

}  // namespace tickscope
