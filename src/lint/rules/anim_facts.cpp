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
    std::optional<Inspection::Posed>& posed = anim.inspection.posed;
    if (!posed) {
        posed = Inspection::Posed{};
        const auto add = [&](const Attachment& slot) {
            posed->in_slots.insert({slot.anim->index.value_or(-1), slot.damaged_anim->index.value_or(-1)});
        };
        for (const BuildingType& host : anim.mod.buildings) {
            if (*host.turret && host.powers_up->index) posed->upgrade_images.insert({host.image_id(), *host.art_image});
            add(host.attachment(Slot::Turret));
            if (*host.silo_damage) add(host.attachment(Slot::Special));
        }
    }
    return anim.is_set("IsFlamingGuy") || posed->in_slots.contains(anim.id.index) ||
           posed->upgrade_images.contains(anim.name());
}

}  // namespace tickscope
