#include "kinds/anim/anim_kind.h"
#include "kinds/anim/rules/checks.h"

namespace tickscope {
namespace {

std::optional<AnimFacts> anim_facts(const Inspection& inspection, TypeId type) { return AnimFacts(inspection, type); }

std::string_view anim_without_art(const Mod& mod, TypeId type) {
    const AnimType& keys = mod.type<AnimType>(type.index);
    if (*keys.burning_soldier && mod.engine.crashes_burning_without_file)
        return "With no other copy, the game stops when this burning soldier's run ends.";
    const bool is_fatal = *keys.end == -1 && mod.engine.crashes_measuring_missing_file;
    return is_fatal ? "With End=-1 and no other copy, the game stops." : "";
}

}  // namespace

const KindRules& AnimKind::rules() const {
    static const KindRules rules{
        .heading = "Animations and debris",
        .each_type = type_checker<AnimFacts>(
            anim_facts, {anim_rate_checks(), anim_length_checks(), anim_pass_checks(), anim_link_checks(),
                         anim_key_checks(), anim_event_checks(), bouncer_checks(), anim_art_checks()}),
        .whole_mod = {anim_cycle_checks()},
        .checks_id = true,
        .checks_overridden_keys = true,
        .reports_unread_sections = true,
        .without_art = anim_without_art,
    };
    return rules;
}

}  // namespace tickscope
