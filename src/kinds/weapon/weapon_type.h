// A WeaponType (docs/engine/weapons.md, section 1), and the units that carry it.
#pragma once

#include "base/narrow.h"
#include "kinds/projectile/projectile_type.h"
#include "kinds/warhead/warhead_type.h"
#include "model/mod.h"
#include "timing/calc.h"

namespace tickscope {

struct Firing;  // firing_cycle.h

// The mean game frames from the start of one burst to the next, as that unit fires it. Empty if it never does.
using Pace = std::optional<double> (*)(const Calc& calc, const Firing& firing, TypeId unit);

struct Carrier {
    TypeId unit;
    const Setting<Link>* key = nullptr;  // Primary, Secondary or Elite.
    Pace pace = nullptr;
    bool rof_ability = false, firepower_ability = false;  // Only an elite is sure to have any.
    std::string_view caveat;
};

struct WeaponType : ObjectType {
    static constexpr TypeKind kind = TypeKind::Weapon;
    static constexpr int burst_delay_count = 4;

    Setting<int> rate_of_fire, burst, damage, speed;
    Setting<int> burst_delay_0, burst_delay_1, burst_delay_2, burst_delay_3;
    Setting<double> range, minimum_range;
    Setting<Link> projectile, warhead, system;
    Setting<Links> flashes;
    Setting<bool> lobber, laser, sonic, fire_particles, spark_particles, railgun, charges;

    // Gravity as it stood when the weapon's launch speed was last worked out.
    Setting<int> launch_gravity;
    std::vector<Carrier> carriers;

    bool starts_system() const { return *fire_particles || *spark_particles || *railgun; }
    bool has_effect() const { return starts_system() || *sonic; }
    int shots_in_burst() const { return std::max(*burst, 1); }
    const Setting<int>& burst_delay(int position) const {
        return *std::array{&burst_delay_0, &burst_delay_1, &burst_delay_2, &burst_delay_3}[position];
    }
    Leptons range_in_leptons() const { return truncate32(*range * leptons_per_cell); }
    Leptons minimum_in_leptons() const { return truncate32(*minimum_range * leptons_per_cell); }
};

const KeyTable<WeaponType>& weapon_keys();

// Null where the key names none.
template <class Type>
const Type* type_named_by(const Mod& mod, const Setting<Link>& key) {
    return key->index ? &mod.type<Type>(*key->index) : nullptr;
}

// While loading. A key that names no weapon adds nothing.
inline void add_carrier(Mod& mod, const Carrier& carrier) {
    if (const auto weapon = carrier.key->value.index)
        mod.types_to_fill<WeaponType>()[*weapon].carriers.push_back(carrier);
}

}  // namespace tickscope
