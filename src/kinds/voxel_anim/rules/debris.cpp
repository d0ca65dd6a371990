// Voxel debris: launches that stop the game, and keys that do nothing.
#include "kinds/anim/rules/launch.h"
#include "kinds/voxel_anim/rules/checks.h"
#include "kinds/voxel_anim/voxel_anim_kind.h"
#include "lint/shared_rules.h"

namespace tickscope {
namespace {

constexpr TypeCheck<VoxelAnimType> debris_table[]{
    {{"voxel-normalized", Severity::Note, "Normalized on voxel debris", "Nothing acts on it."},
     [](const Inspected& type, const VoxelAnimType& debris) {
         if (debris.normalized.written()) {
             type.report(debris.normalized, "{} has no effect: debris takes the same path at every game speed.",
                         key_and_value(debris.normalized));
         }
     }},

    {key_no_effect_rule, [](const Inspected& type, const VoxelAnimType& debris) { idle_keys_of(debris).report(type); }},

    {launch_xy_zero_rule,
     [](const Inspected& type, const VoxelAnimType& debris) { check_sideways_launch(type, debris); }},

    {launch_z_zero_rule,
     [](const Inspected& type, const VoxelAnimType& debris) {
         check_upward_launch(type, debris, &debris.max_z_velocity);
     }},

    {{"voxel-spin-zero", Severity::Error, "Spin range is 0",
      "A least spin above the greatest by less than 114.6 degrees divides by zero."},
     [](const Inspected& type, const VoxelAnimType& debris) {
         if (!launch_halts_on(type, debris.min_spin)) return;
         type.report(written_or(debris.min_spin, debris.max_spin),
                     "{} is above {}, so the game divides by zero and stops when it is thrown.",
                     key_and_value(debris.min_spin), key_and_value(debris.max_spin))
             .fix(debris.max_spin, value_text(*debris.min_spin));
     }},

    {layer_resets_key_rule,
     [](const Inspected& type, const VoxelAnimType& debris) {
         check_reset(type, debris.min_spin, "-1");
         check_reset(type, debris.max_spin, "-1");
     }},
};

}  // namespace

TypeChecks<VoxelAnimType> debris_checks() { return debris_table; }

}  // namespace tickscope
