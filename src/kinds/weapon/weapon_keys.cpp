#include "kinds/weapon/weapon_type.h"

namespace tickscope {

const KeyTable<WeaponType>& weapon_keys() {
    using T = WeaponType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::rate_of_fire, {"ROF", Rules, as::integer, "0", "Game frames to reload, plus a random 0 to 2."}},
        {&T::burst, {"Burst", Rules, as::integer, "1", "Shots before each full reload."}},
        {&T::damage, {"Damage", Rules, as::integer, "0", "The strength of a shot, which also picks its explosion."}},
        {&T::range, {"Range", Rules, as::cells, "0", "The farthest target, in cells."}},
        {&T::burst_delay_0, {"BurstDelay0", Rules, as::integer, "-1",
            "Game frames after a burst's first shot. -1 is a random 3 to 5."}},
        {&T::burst_delay_1, {"BurstDelay1", Rules, as::integer, "-1", "The same after its second shot."}},
        {&T::burst_delay_2, {"BurstDelay2", Rules, as::integer, "-1", "The same after its third shot."}},
        {&T::burst_delay_3, {"BurstDelay3", Rules, as::integer, "-1", "The same after its fourth shot."}},
        {&T::speed, {"Speed", Rules, as::integer, "0", "The top speed of a homing projectile. Others ignore it."}},
        {&T::projectile, {"Projectile", Rules, as::name_of(TypeKind::Projectile), "", "What it fires."}},
        {&T::warhead, {"Warhead", Rules, as::name_of(TypeKind::Warhead), "", "What lists its explosions."}},
        {&T::flashes, {"Anim", Rules, as::names_of(TypeKind::Anim), "",
            "The muzzle flash: one, or 8, 16, 32 or 64 clockwise from north-west."}},
        {&T::lobber, {"Lobber", Rules, as::boolean, "no", "An arcing projectile takes the high arc."}},
        {&T::laser, {"IsLaser", Rules, as::boolean, "no", "It fires a beam, which is not drawn here."}},
        {&T::sonic, {"IsSonic", Rules, as::boolean, "no", "A shot starts a wave, and does no damage itself."}},
        {&T::system, {"AttachedParticleSystem", Rules, as::attached_system, "",
            "The particle system that a shot starts."}},
        {&T::fire_particles, {"UseFireParticles", Rules, as::boolean, "no",
            "A shot starts the system, and does no damage itself."}},
        {&T::spark_particles, {"UseSparkParticles", Rules, as::boolean, "no", "A shot starts the system."}},
        {&T::railgun, {"IsRailgun", Rules, as::boolean, "no",
            "A shot starts the system, aimed at the end of the beam."}},
        {&T::minimum_range, {"MinimumRange", Rules, as::cells, "0", "The nearest target, in cells."}},
        {&T::charges, {"Charges", Rules, as::boolean, "no", "The structure charges its turret before it fires."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
