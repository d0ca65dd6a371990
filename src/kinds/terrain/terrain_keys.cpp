#include "kinds/terrain/terrain_type.h"

namespace tickscope {

const KeyTable<TerrainType>& terrain_keys() {
    using T = TerrainType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::animated, {"IsAnimated", Rules, as::boolean, "no", "It plays its pictures now and then."}},
        {&T::delay, {"AnimationRate", Rules, as::integer, "0", "Game frames for each picture: a delay, not a rate."}},
        {&T::probability, {"AnimationProbability", Rules, as::decimal, "0",
            "The chance that it starts, in each game frame at rest."}},
        {&T::spawns_tiberium, {"SpawnsTiberium", Rules, as::boolean, "no",
            "After its last picture it seeds Tiberium and rests. Nothing else stops it."}},
        {&T::theater, {"Theater", ImageArt, as::boolean, "no", "Its file has the theater's extension."}},
        {&T::image, {"Image", Rules, as::image_id, "", "The art section to read, instead of the type's own ID."}},
        {&T::name, {"Name", Rules, as::text(), "", "The name that players see."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
