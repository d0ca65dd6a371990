// A TerrainType: a tree or a rock, which may animate (docs/engine/units.md, section 7).
#pragma once

#include "model/keys/key_table.h"
#include "model/object_type.h"

namespace tickscope {

struct TerrainType : ObjectType {
    static constexpr TypeKind kind = TypeKind::Terrain;

    Setting<bool> animated, spawns_tiberium;
    Setting<int> delay;
    Setting<double> probability;

    ShapeFile file;

    bool moves() const { return *animated && *delay != 0 && *probability > 0; }
};

const KeyTable<TerrainType>& terrain_keys();

}  // namespace tickscope
