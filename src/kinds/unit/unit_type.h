// An aircraft, infantry or vehicle type. It loads Normalized and never uses it, which is all there is to explain.
#pragma once

#include "model/keys/key_table.h"
#include "model/object_type.h"

namespace tickscope {

struct UnitType : ObjectType {
    Setting<bool> normalized;
};

const KeyTable<UnitType>& unit_keys();

}  // namespace tickscope
