#include "kinds/weapon/weapon_type.h"

namespace tickscope {

const KeyTable<WeaponType>& weapon_keys() {
    using T = WeaponType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::system, {"AttachedParticleSystem", Rules, as::attached_system, "",
            "The particle system that a shot starts."}},
        {&T::fire_particles, {"UseFireParticles", Rules, as::boolean, "no",
            "A shot starts the system, and does no damage itself."}},
        {&T::spark_particles, {"UseSparkParticles", Rules, as::boolean, "no", "A shot starts the system."}},
        {&T::railgun, {"IsRailgun", Rules, as::boolean, "no",
            "A shot starts the system, aimed at the end of the beam."}},
        {&T::range, {"Range", Rules, as::cells, "0", "The farthest target, in cells."}},
        {&T::minimum_range, {"MinimumRange", Rules, as::cells, "0", "The nearest target, in cells."}},
        {&T::rate_of_fire, {"ROF", Rules, as::integer, "0", "Game frames to reload."}},
        {&T::charges, {"Charges", Rules, as::boolean, "no", "The structure charges its turret before it fires."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
