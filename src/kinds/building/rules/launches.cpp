// A silo that launches with its special animations (docs/engine/other-engines.md, sections 2 and 6).
#include "kinds/anim/anim.h"
#include "kinds/building/building_script.h"
#include "kinds/building/rules/checks.h"

namespace tickscope {
namespace {

// Only what is endless whatever its file's length, and whatever is picked at random.
bool plays_for_ever(const Inspected& silo, int first) {
    std::set<int> seen;
    for (std::optional<int> index = first; index;) {
        if (!seen.insert(*index).second) return true;
        const AnimType& keys = silo.mod.type<AnimType>(*index);
        const World world = silo.other({TypeKind::Anim, *index}).simulate().start();
        const Anim* anim = world.subject.as<Anim>();
        if (!anim || anim->flight) return false;
        const bool holds = anim->stepper.delay == 0 && !keys.random_rate.written();
        if (holds || anim->loops_left == endless_passes || (*keys.ping_pong && !*keys.reverse)) return true;
        index = keys.next->index;
    }
    return false;
}

// Empty if the end of `before` starts `slot`.
std::string why_never_started(const Inspected& type, const BuildingType& silo, Slot before, Slot slot) {
    const Setting<Link>& earlier = silo.attachment(before).anim;
    if (!silo.attachment(slot).anim->index) return "it is not in [Animations]";
    if (silo.attachment(slot).is_light()) return "";  // Power starts it.
    if (!earlier.written()) return text_of("there is no {} for it to follow", slot_names[before]);
    if (!earlier->index) return text_of("it follows {}, which is not in [Animations]", key_and_value(earlier));
    return plays_for_ever(type, *earlier->index) ? text_of("it follows {}, which never ends", key_and_value(earlier))
                                                 : "";
}

constexpr TypeCheck<BuildingType> launch_table[]{
    {{"silo-stuck", Severity::Warning, "Launch never finishes",
      "In Vinifera, a silo waits for ever if a special animation follows a missing or endless one."},
     [](const Inspected& type, const BuildingType& silo) {
         if (!*silo.nuke_silo || silo.launches_with_sequences()) return;
         for (const auto& [before, slot] :
              {std::pair(Slot::Special, Slot::SpecialTwo), std::pair(Slot::SpecialTwo, Slot::SpecialThree)}) {
             const Setting<Link>& anim = silo.attachment(slot).anim;
             const std::string why = anim.written() ? why_never_started(type, silo, before, slot) : "";
             if (why.empty()) continue;
             type.report(anim, "{} never starts: {}. A launch waits for it for ever{}.", key_and_value(anim), why,
                         slot == Slot::SpecialTwo ? ", and the missile never leaves" : "")
                 .with({.events = {{2, launch_action}}});
             return;
         }
     }},
};

}  // namespace

TypeChecks<BuildingType> launch_checks() { return launch_table; }

}  // namespace tickscope
