// Next and TrailerAnim: one animation leading to another.
#include "kinds/anim/rules/checks.h"

namespace tickscope {
namespace {

Script with_trailers() { return {.setup = Setup().with(offspring_field, true)}; }

std::vector<bool> cycles_through(const Mod& mod, Setting<Link> AnimType::* link) {
    std::vector<int> next;
    next.reserve(mod.types<AnimType>().size());
    for (const AnimType& anim : mod.types<AnimType>()) next.push_back((anim.*link)->index.value_or(-1));
    return on_a_cycle(next);
}

constexpr TypeCheck<AnimFacts> anim_link_table[]{
    {{"next-unreachable", Severity::Warning, "Next is never reached", "The animation never ends."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!keys.next->index) return;
         if (const auto cause = anim.never_ends_by()) {
             type.report(keys.next, "{} never happens: with {} this animation does not end.", key_and_value(keys.next),
                         key_and_value(*cause))
                 // rate-frozen has warned of the cause.
                 .lower_to(Severity::Note, cause->key == keys.rate.key && !is_posed(type));
         }
     }},

    {{"next-start-doubled", Severity::Warning, "Next doubles Start",
      "An animation reached through `Next` opens on twice its `Start`."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!keys.next->index) return;
         const AnimType& next = type.mod.type<AnimType>(*keys.next->index);
         if (*next.start > 0) {
             type.report(keys.next, "{} opens on picture {}, not {}: Next counts its Start twice, and so skips {}.",
                         key_and_value(keys.next), 2 * Count{*next.start}, *next.start,
                         count_of(*next.start, "picture"))
                 .see(next.start, "its Start");
         }
     }},

    {{"next-reverse", Severity::Warning, "Next with Reverse", "The next animation keeps the direction of play."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!keys.next->index) return;
         const AnimType& next = type.mod.type<AnimType>(*keys.next->index);
         if (*keys.reverse || *next.reverse) {
             type.report(keys.next, "With {} the direction of play is kept, so {} {}.", key_and_value(keys.next),
                         next.id,
                         !*keys.reverse  ? "goes forward in spite of its Reverse=yes"
                         : *next.reverse ? "ends its first pass at once"
                                         : "normally counts down for ever, invisible");
         }
     }},

    {{"trailer-no-separation", Severity::Error, "Trailer has no TrailerSeperation",
      "`TrailerAnim` with `TrailerSeperation` omitted or 0 divides by zero."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (keys.trailer->index && *keys.trailer_separation == 0) {
             type.report(written_or(keys.trailer_separation, keys.trailer),
                         "has {} and {}, so the game divides by zero and stops as soon as it plays.",
                         key_and_value(keys.trailer), key_and_value(keys.trailer_separation))
                 .fix(keys.trailer_separation, 1)
                 .with(with_trailers());
         }
     }},
};

constexpr ModCheck anim_cycle_table[]{
    {{"next-cycle", Severity::Note, "Next leads in a circle", "It plays for ever."},
     [](Inspection& inspection, const Rule& rule) {
         const std::vector<bool> repeats = cycles_through(*inspection.mod, &AnimType::next);
         for (const Inspected& type : inspection.types(TypeKind::Anim, rule)) {
             if (!repeats[type.id.index]) continue;
             const AnimType& keys = type.mod.type<AnimType>(type.id.index);
             type.report(keys.next, "{} leads back to {}, so it plays for ever.", key_and_value(keys.next), keys.id);
         }
     }},

    {{"trailer-cycle", Severity::Error, "Trailers breed",
      "Following `TrailerAnim` leads back to the type, so memory runs out."},
     [](Inspection& inspection, const Rule& rule) {
         const std::vector<bool> breeds = cycles_through(*inspection.mod, &AnimType::trailer);
         for (const Inspected& type : inspection.types(TypeKind::Anim, rule)) {
             if (!breeds[type.id.index]) continue;
             const AnimType& keys = type.mod.type<AnimType>(type.id.index);
             type.report(
                     keys.trailer,
                     "{} leads back to {}, so trailers breed within one game frame until the game runs out of memory.",
                     key_and_value(keys.trailer), keys.id)
                 .with(with_trailers());
         }
     }},
};

}  // namespace

TypeChecks<AnimFacts> anim_link_checks() { return anim_link_table; }
ModChecks anim_cycle_checks() { return anim_cycle_table; }

}  // namespace tickscope
