#include "kinds/building/building_kind.h"
#include "kinds/building/rules/checks.h"

namespace tickscope {
namespace {

const BuildingType* building_with_section(const Inspection& inspection, TypeId type) {
    const BuildingType& keys = inspection.mod->type<BuildingType>(type.index);
    return keys.has_section ? &keys : nullptr;
}

bool looks_like_building(const Mod& mod, const IniFile& file, const IniSection& section) {
    if (!file.find(section, "Strength") || file.find(section, "BehavesLike")) return false;
    const IniEntry* image = file.find(section, "Image");
    const SectionView art(mod.layers.art, image ? image->value : section.name);
    return art.find("Buildup").entry || art.find("AnimIdle").entry;
}

}  // namespace

const KindRules& BuildingKind::rules() const {
    static const KindRules rules{
        .heading = "Structures",
        .each_type = type_checker<BuildingType>(
            building_with_section, {sequence_checks(), structure_frame_checks(), buildup_checks(), attachment_checks(),
                                    upgrade_checks(), launch_checks(), structure_art_checks()}),
        .whole_mod = {damage_threshold_checks(), attachment_name_checks()},
        .checks_id = true,
        .without_section = "it loads no art and draws nothing",
        .art_needs_rules_section = true,
        .looks_like = looks_like_building,
        .checks_overridden_keys = true,
        .checks_image_section = true,
    };
    return rules;
}

}  // namespace tickscope
