// Next and TrailerAnim: one animation leading to another.
#include "lint/rules/rules.h"

namespace tickscope {
namespace {

Script with_trailers() { return {.setup = {.offspring = true}}; }

void check_next(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    const AnimType& next = type.mod.anims[*keys.next->index];
    if (anim.endless() || anim.delay == 0 || anim.swings()) {
        const Origin cause = anim.delay == 0 ? Origin(keys.rate)
                             : anim.swings() ? Origin(keys.ping_pong)
                                             : Origin(keys.loop_count);
        type.report("next-unreachable", keys.next, "{} never happens: with {} this animation does not end.",
                    said(keys.next), said(cause));
    }
    if (*next.start > 0) {
        type.report("next-start-doubled", keys.next,
                    "{} opens on shape {}, not {}: a switch counts its Start twice, and so skips {}.", said(keys.next),
                    2 * Count{*next.start}, *next.start, count_of(*next.start, "stage"))
            .see(next.start, "its Start");
    }
    if (*keys.reverse || *next.reverse) {
        type.report("next-reverse", keys.next, "{} keeps the direction across the switch, so {} {}.", said(keys.next),
                    next.id,
                    !*keys.reverse  ? "goes forward in spite of its Reverse=yes"
                    : *next.reverse ? "ends its first pass at once"
                                    : "normally counts down for ever, invisible");
    }
}

std::vector<bool> cycles_through(const Mod& mod, Setting<Link> AnimType::* link) {
    std::vector<int> next;
    next.reserve(mod.anims.size());
    for (const AnimType& anim : mod.anims) next.push_back((anim.*link)->index.value_or(-1));
    return on_a_cycle(next);
}

}  // namespace

void check_anim_links(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    if (keys.next->index) check_next(type, anim);
    if (keys.trailer->index && *keys.trailer_separation == 0) {
        type.report("trailer-no-separation", written_or(keys.trailer_separation, keys.trailer),
                    "has {} and {}. The game divides by the separation, and stops as soon as this animation plays.",
                    said(keys.trailer), said(keys.trailer_separation))
            .fix(keys.trailer_separation, 1)
            .with(with_trailers());
    }
}

void check_anim_cycles(Inspection& inspection) {
    const Mod& mod = *inspection.mod;
    const std::vector<bool> repeats = cycles_through(mod, &AnimType::next);
    const std::vector<bool> breeds = cycles_through(mod, &AnimType::trailer);
    for (int index = 0; std::cmp_less(index, mod.anims.size()); ++index) {
        const AnimType& keys = mod.anims[index];
        const Inspected type(inspection, {TypeKind::Anim, index});
        if (repeats[index])
            type.report("next-cycle", keys.next, "{} leads back to {}, so it plays for ever.", said(keys.next),
                        keys.id);
        if (!breeds[index]) continue;
        type.report("trailer-cycle", keys.trailer,
                    "{} leads back to {}, so trailers breed within one game frame until the game runs out of memory.",
                    said(keys.trailer), keys.id)
            .with(with_trailers());
    }
}

}  // namespace tickscope
