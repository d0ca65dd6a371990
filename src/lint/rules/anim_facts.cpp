#include "lint/rules/anim_facts.h"

namespace tickscope {

AnimFacts::AnimFacts(const Inspected& type)
    : keys(type.mod.anims[type.id.index]), start(*keys.start), passes(passes_at_creation(silently, keys, 1)) {
    Random unused;
    delay = written_anim_delay(silently, keys, Pick::High, unused);
    if (is_found(keys.file)) frames = keys.file.frames;

    const bool old_engine = type.mod.engine == Engine::OpenTs;
    const bool measured = frames && (!old_engine || is_found(keys.measured) || type.lacks(keys.measured));
    const bool zero_stands = old_engine && !*keys.demand_load && !*keys.new_theater;
    const auto stands = [&](const Setting<int>& key) {
        return key.written() && *key != -1 && (*key != 0 || zero_stands);
    };
    const AnimCounts counts = anim_counts(silently, keys, type.mod.engine);
    if (measured || stands(keys.end)) stages = counts.stages;
    const bool follows_stages = *keys.loop_end == -1 || !old_engine;
    if (measured || stands(keys.loop_end) || (follows_stages && stages)) loop_end = counts.loop_end;
}

bool is_posed(const Inspected& anim) {
    const auto shows_it = [&](const Attachment& slot) {
        return slot.anim->index == anim.id.index || slot.damaged_anim->index == anim.id.index;
    };
    return anim.is_set("IsFlamingGuy") || std::ranges::any_of(anim.mod.buildings, [&](const BuildingType& host) {
               const bool is_turret_upgrade = *host.turret && host.powers_up->index &&
                                              (host.image_id() == anim.name() || *host.art_image == anim.name());
               return is_turret_upgrade || shows_it(host.attachment(Slot::Turret)) ||
                      (*host.silo_damage && shows_it(host.attachment(Slot::Special)));
           });
}

}  // namespace tickscope
