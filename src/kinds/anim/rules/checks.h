// The tables of rules about animations, by topic.
#pragma once

#include "kinds/anim/rules/facts.h"
#include "lint/check.h"

namespace tickscope {

TypeChecks<AnimFacts> anim_rate_checks();
TypeChecks<AnimFacts> anim_length_checks();
TypeChecks<AnimFacts> anim_pass_checks();
TypeChecks<AnimFacts> anim_link_checks();
ModChecks anim_cycle_checks();
TypeChecks<AnimFacts> anim_key_checks();
TypeChecks<AnimFacts> anim_event_checks();
TypeChecks<AnimFacts> bouncer_checks();
TypeChecks<AnimFacts> anim_art_checks();

}  // namespace tickscope
