// What aircraft, infantry and vehicles share: their weapons, and a Normalized that they load and never use.
#pragma once

#include "kinds/weapon/weapon_type.h"

namespace tickscope {

struct UnitType : ObjectType {
    Setting<bool> normalized;
    Setting<Link> primary, secondary, elite;
    Setting<std::string> veteran_abilities, elite_abilities;
    Setting<int> walk_rate;

    // Null for a unit with no Primary.
    const WeaponType* weapon(const Mod& mod) const { return type_named_by<WeaponType>(mod, primary); }
};

// A kind's own rows, followed by those of every unit.
template <class T>
KeyTable<T> unit_key_table(std::vector<typename KeyTable<T>::Row> rows) {
    using enum Home;
    // clang-format off
    rows.insert(rows.end(), {
        {&T::walk_rate, {"WalkRate", Rules, as::integer, "1",
            "Game frames for each of a vehicle's walking pictures. 0 stops the game."}},
        {&T::normalized, {"Normalized", ImageArt, as::boolean, "no", "Read and never used."}},
        {&T::primary, {"Primary", Rules, as::name_of(TypeKind::Weapon), "", "Its main weapon."}},
        {&T::secondary, {"Secondary", Rules, as::name_of(TypeKind::Weapon), "", "Its second weapon."}},
        {&T::elite, {"Elite", Rules, as::name_of(TypeKind::Weapon), "", "Replaces Primary once it is elite."}},
        {&T::veteran_abilities, {"VeteranAbilities", Rules, as::text(), "",
            "What a veteran gains, such as ROF,FIREPOWER. No spaces."}},
        {&T::elite_abilities, {"EliteAbilities", Rules, as::text(), "", "What an elite gains as well."}},
        {&T::image, {"Image", Rules, as::image_id, "", "The art section to read, instead of the type's own ID."}},
        {&T::name, {"Name", Rules, as::text(), "", "The name that players see."}},
    });
    // clang-format on
    return KeyTable<T>(std::move(rows));
}

}  // namespace tickscope
