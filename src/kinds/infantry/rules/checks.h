// The tables of rules about soldiers, by topic.
#pragma once

#include "kinds/infantry/infantry_kind.h"
#include "kinds/unit/rules/shared.h"

namespace tickscope {

TypeChecks<InfantryType> soldier_sequence_checks();
TypeChecks<InfantryType> soldier_behaviour_checks();

}  // namespace tickscope
