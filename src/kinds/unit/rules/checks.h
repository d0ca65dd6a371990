// The tables of rules about aircraft, infantry and vehicles, by topic.
#pragma once

#include "kinds/unit/unit_type.h"
#include "lint/check.h"

namespace tickscope {

TypeChecks<UnitType> unit_key_checks();

}  // namespace tickscope
