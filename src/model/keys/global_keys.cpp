#include "model/keys/global_keys.h"

#include "model/keys/key_index.h"

namespace tickscope {

const KeyTable<Globals>& global_keys() {
    using T = Globals;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::buildup_time, {"BuildupTime", General, as::decimal, "0.05",
            "Game minutes that a buildup takes, at 900 game frames a minute."}},
        {&T::wind_direction, {"WindDirection", General, as::integer, "-1",
            "Where smoke and gas drift: 0 is north, clockwise to 7."}},
        {&T::wall_tower, {"WallTower", General, as::name_of(TypeKind::Building), "",
            "The structure whose upgrades are turrets, named after it with _B, _C and _D."}},
        {&T::condition_yellow, {"ConditionYellow", AudioVisual, as::decimal, "0.5",
            "The share of full health at or below which a structure is damaged."}},
        {&T::gravity, {"Gravity", AudioVisual, as::integer, "3", "Pulls sparks down."}},
    });
    // clang-format on
    return table;
}

const Key* global_key_meant_by(std::string_view written) {
    static const KeyIndex index(global_keys());
    return index.meant_by(written);
}

}  // namespace tickscope
