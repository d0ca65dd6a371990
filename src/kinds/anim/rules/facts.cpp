#include "kinds/anim/rules/facts.h"

namespace tickscope {

AnimFacts::AnimFacts(const Inspection& inspection, TypeId type)
    : keys(inspection.mod->type<AnimType>(type.index)),
      start(*keys.start),
      passes(passes_at_creation(silently, keys, 1)),
      random_delays(random_delay_range(keys, inspection.mod->engine)) {
    const Profile& engine = inspection.mod->engine;
    Random unused;
    delay = written_anim_delay(silently, keys, engine, Pick::High, unused);
    if (is_found(keys.file)) frames = *keys.shadow ? half_of(keys.file) : keys.file.frames;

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

std::optional<Origin> AnimFacts::never_ends_by() const {
    if (delay == 0 && is_timed()) return keys.rate;
    if (swings()) return keys.ping_pong;
    return endless() ? std::optional<Origin>(keys.loop_count) : std::nullopt;
}

bool is_posed(const Inspected& anim) {
    const AnimType& keys = anim.mod.type<AnimType>(anim.id.index);
    return *keys.burning_soldier || keys.is_posed;
}

}  // namespace tickscope
