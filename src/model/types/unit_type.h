// An aircraft, infantry or vehicle type. It loads Normalized and never uses it, which is all there is to explain.
#pragma once

#include "model/types/object_type.h"

namespace tickscope {

struct UnitType : ObjectType {
    Setting<std::string> name;
    Setting<bool> normalized;
};

}  // namespace tickscope
