#include "kinds/projectile/projectile_type.h"

namespace tickscope {

const KeyTable<ProjectileType>& projectile_keys() {
    using T = ProjectileType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::image, {"Image", Rules, as::image_id, "", "Its SHP and art section. Without it no art key is read."}},
        {&T::inviso, {"Inviso", Rules, as::boolean, "no", "It is not drawn, and hits in the game frame of the shot."}},
        {&T::arcing, {"Arcing", Rules, as::boolean, "no", "It is thrown in an arc that ends on the target."}},
        {&T::turn_rate, {"ROT", Rules, as::integer, "0", "Above 0 it homes on the target."}},
        {&T::acceleration, {"Acceleration", Rules, as::integer, "3", "The speed that a homing one gains in a game frame."}},
        {&T::cluster, {"Cluster", Rules, as::integer, "1", "How many blasts it makes."}},
        {&T::floater, {"Floater", Rules, as::boolean, "no", "Gravity is halved for it."}},
        {&T::degenerates, {"Degenerates", Rules, as::boolean, "no", "It loses 1 damage in each game frame, down to 5."}},
        {&T::elasticity, {"Elasticity", Rules, as::decimal, "0.75", "Widens the miss that still counts as a hit."}},
        {&T::anim_low, {"AnimLow", ImageArt, as::unsigned_byte, "0", "The picture that its loop goes back to."}},
        {&T::anim_high, {"AnimHigh", ImageArt, as::unsigned_byte, "0", "The last picture of its loop."}},
        {&T::anim_rate, {"AnimRate", ImageArt, as::unsigned_byte, "0", "Game frames for each picture. 0 is 256."}},
        {&T::rotates, {"Rotates", ImageArt, as::boolean, "no", "It has 32 pictures, one for each direction."}},
        {&T::anim_palette, {"AnimPalette", ImageArt, as::boolean, "no", "It is drawn in ANIM.PAL, not PALETTE.PAL."}},
        {&T::trailer, {"Trailer", ImageArt, as::name_of(TypeKind::Anim), "", "Dropped on every third game frame."}},
        {&T::bouncy, {"Bouncy", Rules, as::boolean, "no", "It bounces. Not modelled."}},
        {&T::inaccurate, {"Inaccurate", Rules, as::boolean, "no", "It scatters. Not modelled."}},
        {&T::dropping, {"Dropping", Rules, as::boolean, "no", "It is dropped from above. Not modelled."}},
        {&T::airburst, {"Airburst", Rules, as::boolean, "no", "It bursts over the target. Not modelled."}},
        {&T::splits, {"Splits", Rules, as::boolean, "no", "It splits into others. Not modelled."}},
        {&T::ranged, {"Ranged", Rules, as::boolean, "no", "It can run out of fuel. Not modelled."}},
        {&T::voxel, {"Voxel", ImageArt, as::boolean, "no", "It is a voxel model, which is not drawn."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
