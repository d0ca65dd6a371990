#include "kinds/voxel_anim/rules/checks.h"
#include "kinds/voxel_anim/voxel_anim_kind.h"

namespace tickscope {
namespace {

const VoxelAnimType* debris_inspected(const Inspection& inspection, TypeId type) {
    return &inspection.mod->type<VoxelAnimType>(type.index);
}

}  // namespace

const KindRules& VoxelAnimKind::rules() const {
    static const KindRules rules{
        .heading = "Animations and debris",
        .each_type = type_checker<VoxelAnimType>(debris_inspected, {debris_checks()}),
        .checks_id = true,
        .without_section = "it keeps every default",
        .checks_overridden_keys = true,
    };
    return rules;
}

}  // namespace tickscope
