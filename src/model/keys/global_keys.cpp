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
        {&T::gravity, {"Gravity", AudioVisual, as::integer, "3", "Pulls sparks and projectiles down."}},
        {&T::veteran_rof, {"VeteranROF", General, as::decimal, "1",
            "The ROF ability divides a reload by 1 more than this."}},
        {&T::veteran_combat, {"VeteranCombat", General, as::decimal, "1",
            "The FIREPOWER ability multiplies damage by 1 more than this."}},
        {&T::idle_frequency, {"IdleActionFrequency", AudioVisual, as::decimal, "0.083",
            "A soldier waits from half to twice this many game minutes between idles."}},
        {&T::webbed_infantry, {"WebbedInfantry", AudioVisual, as::name_of(TypeKind::Anim), "",
            "The animation whose pictures a soldier in a web shows."}},
        {&T::infantry_explode, {"InfantryExplode", AudioVisual, as::name_of(TypeKind::Anim), "",
            "Left by a soldier who is blown up."}},
        {&T::flaming_infantry, {"FlamingInfantry", AudioVisual, as::name_of(TypeKind::Anim), "",
            "Left by a soldier who is burnt."}},
        {&T::dead_bodies, {"DeadBodies", AudioVisual, as::names_of(TypeKind::Anim), "",
            "One of these is left when a soldier's dying action ends."}},
        {&T::splashes, {"SplashList", CombatDamage, as::names_of(TypeKind::Anim), "",
            "A Conventional warhead's explosions on water, one for each 35 points of damage."}},
    });
    // clang-format on
    return table;
}

const Key* global_key_meant_by(std::string_view written) {
    static const KeyIndex index(global_keys());
    return index.meant_by(written);
}

}  // namespace tickscope
