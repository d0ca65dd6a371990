// A WarheadType, as far as it picks an explosion (docs/engine/weapons.md, section 6).
#pragma once

#include "model/keys/key_table.h"
#include "model/object_type.h"

namespace tickscope {

struct WarheadType : ObjectType {
    static constexpr TypeKind kind = TypeKind::Warhead;

    Setting<Links> explosions;
    Setting<bool> conventional, em_effect;

    std::vector<int> weapons;  // Those that name it.
};

const KeyTable<WarheadType>& warhead_keys();

}  // namespace tickscope
