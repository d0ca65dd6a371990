// The tables of rules about structures, by topic.
#pragma once

#include "kinds/building/building_type.h"
#include "lint/check.h"

namespace tickscope {

TypeChecks<BuildingType> sequence_checks();
TypeChecks<BuildingType> structure_frame_checks();
TypeChecks<BuildingType> structure_art_checks();
ModChecks damage_threshold_checks();
TypeChecks<BuildingType> buildup_checks();
TypeChecks<BuildingType> attachment_checks();
ModChecks attachment_name_checks();
TypeChecks<BuildingType> upgrade_checks();
TypeChecks<BuildingType> launch_checks();

// Part of unknown-attachment.
void check_upgrade_anim(const Inspected& type, const BuildingType& upgrade);

bool sequence_plays(const BuildingType& building, Sequence sequence);
Script script_showing(const BuildingType& building, Sequence sequence, bool damaged = false);

}  // namespace tickscope
