// Which frames a structure and its attachments ask for.
#include "base/narrow.h"
#include "kinds/anim/anim_counts.h"
#include "kinds/anim/anim_frame_roles.h"
#include "kinds/building/building_kind.h"
#include "kinds/building/sequence_delay.h"
#include "kinds/building/structure_frame.h"

namespace tickscope {
namespace {

constexpr int fullest_silo_level = 3;

void ask_for_pose(FrameRoleFinder& finder, const BuildingType& type, const StructurePose& pose) {
    const ShadowedFrame drawn = structure_frame(silently, type, pose);
    const FrameRole role = pose.damaged ? FrameRole::Damaged : FrameRole::Healthy;
    finder.ask(*drawn.file, "", drawn.picture, role);
    if (drawn.asked >= drawn.file->frames) finder.ask(*drawn.file, "", drawn.asked, role);
    if (pose.sequence == Sequence::Construction) return;
    for (const ShapeFile* file : {&type.bib_file, &type.deploying_file, &type.roof_deploying_file}) {
        if (file->exists()) finder.ask(*file, "", drawn.asked, role);
    }
}

void ask_for_sequence(FrameRoleFinder& finder, const BuildingType& type, Sequence sequence) {
    const SequenceTiming timing = sequence_timing(silently, type, sequence);
    const bool construction = sequence == Sequence::Construction;
    const int reach = (construction ? type.buildup_file : type.main_file).frames + most_missing_frames;
    // A buildup ends on reaching its last stage. A stage that never loops runs on to the cap.
    int stages = construction ? std::max(timing.count, 1) - 1 : timing.count;
    if (!construction && !sequences_loop(type))
        stages = std::max(stages, sub32(type.main_file.frames / 2 + 1, timing.first));
    const bool can_be_sold = !*type.unsellable;
    for (int i = 0; i < (timing.delay == 0 ? 1 : std::clamp(stages, 1, reach)); ++i) {
        const ArtFrame stage = add32(timing.first, i);
        ask_for_pose(finder, type, {sequence, stage});
        ask_for_pose(finder, type, {sequence, stage, !construction, construction && can_be_sold});
    }
}

void ask_for_doors(FrameRoleFinder& finder, const BuildingType& type) {
    const int gate_stages = *type.gate ? std::min(*type.gate_stages, type.main_file.frames + most_missing_frames) : 0;
    for (ArtFrame frame = 0; frame < gate_stages; ++frame) {
        for (const bool damaged : {false, true}) ask_for_pose(finder, type, {.damaged = damaged, .door_frame = frame});
    }
    const int door_stages = std::min(*type.door_stages, type.door_file.frames + most_missing_frames);
    for (ArtFrame frame = 0; type.door_file.exists() && frame < door_stages; ++frame) {
        finder.ask(type.door_file, "", frame, FrameRole::Healthy);
        if (*type.damaged_door) finder.ask(type.door_file, "", add32(frame, *type.door_stages), FrameRole::Damaged);
    }
    for (const ShapeFile* floor : {&type.under_door_file, &type.under_roof_door_file}) {
        if (!floor->exists()) continue;
        finder.ask(*floor, "", 0, FrameRole::Healthy);
        finder.ask(*floor, "", 1, FrameRole::Damaged);
    }
}

void ask_for_attachment(FrameRoleFinder& finder, const BuildingType& type, Slot slot, std::optional<int> index,
                        FrameRole role) {
    if (!index) return;
    if (!type.sets_stage_of(slot)) return add_anim_frame_roles(finder, *index, slot_names[slot], role);

    const AnimType& anim = finder.mod.type<AnimType>(*index);
    finder.types_covered.insert({TypeKind::Anim, *index});
    const bool is_level = slot != Slot::Turret;
    int end = is_level ? fullest_silo_level + 1 : turret_facings;
    if (!is_level && *type.charge_anim)
        end = std::clamp(anim_counts(silently, anim, finder.mod.engine).loop_end, 1,
                         anim.file.frames + most_missing_frames);
    for (int stage = is_level ? 1 : 0; stage < end; ++stage)
        finder.ask(anim.file, slot_names[slot], add32(*anim.start, stage), role);
}

}  // namespace

void BuildingKind::add_frame_roles(FrameRoleFinder& finder, int index) const {
    const BuildingType& type = finder.mod.type<BuildingType>(index);
    finder.add_shadowed_file(type.main_file, "main");
    finder.add_shadowed_file(type.buildup_file, "buildup");
    const std::pair<const ShapeFile&, std::string_view> parts[]{{type.bib_file, "bib"},
                                                                {type.deploying_file, "deploying"},
                                                                {type.door_file, "door"},
                                                                {type.under_door_file, "under the door"},
                                                                {type.roof_deploying_file, "roof"},
                                                                {type.under_roof_door_file, "under the roof"}};
    for (const auto& [file, label] : parts) {
        if (file.exists()) finder.add_shadowed_file(file, label);
    }
    for (const Sequence sequence : sequence_names.values()) {
        const bool plays = sequence == Sequence::Construction
                               ? type.buildup_file.exists()
                               : sequence == Sequence::Idle || type.written(sequence).first.written();
        if (plays) ask_for_sequence(finder, type, sequence);
    }
    ask_for_doors(finder, type);
    for (const Slot slot : slot_names.values()) {
        ask_for_attachment(finder, type, slot, type.attachment(slot).anim->index, FrameRole::Healthy);
        ask_for_attachment(finder, type, slot, type.attachment(slot).damaged_anim->index, FrameRole::Damaged);
    }
    for (const Link& turret : type.tower_turrets)
        ask_for_attachment(finder, type, Slot::Turret, turret.index, FrameRole::Healthy);
    if (type.is_wall_tower()) return;
    for (const int upgrade : type.upgraded_by) {
        ask_for_attachment(finder, type, Slot::PowerUp1, finder.mod.type<BuildingType>(upgrade).anim_as_upgrade.index,
                           FrameRole::Healthy);
    }
}

}  // namespace tickscope
