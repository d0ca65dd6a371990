#include "kinds/voxel_anim/voxel_anim_type.h"

namespace tickscope {

const KeyTable<VoxelAnimType>& voxel_anim_keys() {
    using T = VoxelAnimType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::normalized, {"Normalized", Rules, as::boolean, "no", "Read and never used."}},
        {&T::duration, {"Duration", Rules, as::integer, "30", "Its life in game frames."}},
        {&T::meteor, {"IsMeteor", Rules, as::boolean, "no", "Flies in a straight line to where it was created."}},
        {&T::max_xy_velocity, {"MaxXYVel", Rules, as::decimal, "15",
            "The greatest sideways launch speed, in leptons (256 to a cell) a game frame."}},
        {&T::min_z_velocity, {"MinZVel", Rules, as::decimal, "3.5", "The least upward launch speed."}},
        {&T::elasticity, {"Elasticity", Rules, as::decimal, "0.8", "The share of its speed kept in a bounce."}},
        {&T::bounce_anim, {"BounceAnim", Rules, as::name_of(TypeKind::Anim), "", "Played at an impact."}},
        {&T::expire_anim, {"ExpireAnim", Rules, as::name_of(TypeKind::Anim), "", "Played where its flight ends."}},
        {&T::max_z_velocity, {"MaxZVel", Rules, as::decimal, "5", "The greatest upward launch speed."}},
        {&T::min_spin, {"MinAngularVelocity", Rules, as::decimal, "-1",
            "The least spin, in degrees a game frame.", resets_in_later_layers}},
        {&T::max_spin, {"MaxAngularVelocity", Rules, as::decimal, "-1",
            "The greatest spin. A written 0 gives 10.", resets_in_later_layers}},
        {&T::trailer, {"TrailerAnim", Rules, as::name_of(TypeKind::Anim), "", "Dropped on every second game frame."}},
        {&T::damage, {"Damage", Rules, as::decimal, "0", "Damage at an impact and on expiry."}},
        {&T::spawns, {"Spawns", Rules, as::name_of(TypeKind::VoxelAnim), "", "The debris that a meteor leaves."}},
        {&T::spawn_count, {"SpawnCount", Rules, as::integer, "0",
            "How many Spawns it makes on average: from none to twice this."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
