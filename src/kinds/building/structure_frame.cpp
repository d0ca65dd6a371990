#include "kinds/building/structure_frame.h"

#include <algorithm>

#include "base/narrow.h"
#include "kinds/building/sequence_delay.h"

namespace tickscope {
namespace {

ArtFrame construction_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    if (*type.gate == pose.selling) {
        return calc.step("Frame of the buildup")
            .formula("the stage")
            .because("A buildup has no damaged form.")
            .gives(pose.stage);
    }
    const int count = sequence_timing(silently, type, Sequence::Construction).count;
    return calc.step("Frame of the buildup, backwards")
        .formula("count − 1 − stage")
        .numbers("{} − 1 − {}", count, pose.stage)
        .because("{}", pose.selling ? "A sale plays the buildup in reverse." : "A gate's buildup is mirrored.")
        .gives(sub32(std::int64_t{count} - 1, pose.stage));
}

ArtFrame gate_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    return calc.step("Frame of the gate")
        .formula("how far it has opened, plus GateStages + 1 when damaged")
        .because("A gate ignores its stage.{}",
                 pose.wide_open ? " Once open, it is assumed to stay on GateStages − 1." : "")
        .from(type.gate, type.gate_stages)
        .unconfirmed(pose.wide_open)
        .gives(add32(pose.door_frame.value_or(0), pose.damaged ? add32(*type.gate_stages, 1) : 0));
}

ArtFrame sequence_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    if (!pose.damaged) return calc.step("Frame drawn").formula("the stage, while healthy").gives(pose.stage);
    const bool idle = pose.sequence == Sequence::Idle;
    const int offset = idle ? 1 : damage_offset(calc, type);
    return calc.step("Frame drawn")
        .formula(idle ? "stage + 1, for a damaged idle" : "stage + damage offset")
        .numbers("{} + {}", pose.stage, offset)
        .gives(add32(pose.stage, offset));
}

ShadowedFrame factory_part(const Calc& calc, const Setting<std::string>& name, const ShapeFile& file, ArtFrame asked,
                           std::string_view formula) {
    if (name->empty()) return {&file, asked};
    calc.step("Frame of {}", name.key->name).formula(formula).from(name).gives(asked);
    return shadowed_frame(calc, file, asked, Cap::AtHalf);
}

}  // namespace

bool is_damaged(const Calc& calc, const Globals& globals, const BuildingType& type, int hit_points) {
    if (*type.strength == 0) {
        calc.decide("Shown as healthy")
            .because("Strength is 0, and what the game does then is not known.")
            .from(type.strength)
            .unconfirmed();
        return false;
    }
    const double health = static_cast<double>(hit_points) / *type.strength;
    const bool damaged = health <= *globals.condition_yellow;
    calc.decide("{}", damaged ? "Damaged" : "Healthy")
        .formula("damaged when hit points / Strength ≤ ConditionYellow")
        .numbers("{} / {} = {:.9g} {} {:.9g}", hit_points, *type.strength, health, damaged ? "≤" : ">",
                 *globals.condition_yellow)
        .from(type.strength, globals.condition_yellow);
    return damaged;
}

int damage_offset(const Calc& calc, const BuildingType& type) {
    std::array<int, 4> ends{};
    std::ranges::transform(written_sequences, ends.begin(),
                           [&](Sequence sequence) { return sequence_timing(silently, type, sequence).end(); });
    return calc.step("Damage offset")
        .formula("the largest first + count of idle, active, aux1 and aux2")
        .numbers("max({} + {}, {} + {}, {} + {}, {} + {})", *type.idle.first, *type.idle.count, *type.active.first,
                 *type.active.count, *type.aux1.first, *type.aux1.count, *type.aux2.first, *type.aux2.count)
        .from(type.idle, type.active, type.aux1, type.aux2)
        .gives(std::ranges::max(ends), Unit::ArtFrames);
}

ShadowedFrame shadowed_frame(const Calc& calc, const ShapeFile& file, ArtFrame asked, Cap cap) {
    const int half = file.frames / 2;
    const ArtFrame frame = cap == Cap::AtHalf ? std::min(asked, half) : asked;
    if (frame < 0 || frame >= file.frames) {
        StepWriter step = calc.decide("Nothing is drawn");
        file.exists() ? step.because("{} has no frame {}.", file.name, frame)
                      : step.because("There is no SHP to draw.");
        return {&file, asked};
    }
    if (frame >= half && cap == Cap::AtHalf) {
        calc.decide("A shadow frame is drawn as the structure")
            .formula("the frame number is capped at half the file")
            .numbers("min({}, {} / 2)", asked, file.frames)
            .because("{} is too short for this sequence.", file.name)
            .gives(frame);
    }
    return {&file, asked, frame, frame + half < file.frames ? frame + half : nothing_drawn};
}

ShadowedFrame structure_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    const bool construction = pose.sequence == Sequence::Construction;
    const ShapeFile& file = construction ? type.buildup_file : type.main_file;
    if (*type.invisible) {
        calc.decide("Nothing is drawn").from(type.invisible);
        return {&file};
    }
    if (*type.laser_fence || *type.firestorm_wall) {
        calc.decide("Frame 0, for a section that stands alone")
            .because("Its frame is chosen by its neighbours, which are not modelled.")
            .from(*type.laser_fence ? type.laser_fence : type.firestorm_wall);
        return shadowed_frame(calc, file, 0, Cap::None);
    }
    if (construction) return shadowed_frame(calc, file, construction_frame(calc, type, pose), Cap::AtHalf);
    if (*type.gate)
        return shadowed_frame(calc, file, gate_frame(calc, type, pose), pose.door_frame ? Cap::None : Cap::AtHalf);
    return shadowed_frame(calc, file, sequence_frame(calc, type, pose), Cap::AtHalf);
}

std::optional<ReleaseFrames> release_frames(const Calc& calc, const BuildingType& type, const StructurePose& pose,
                                            const ShadowedFrame& usual) {
    if (!pose.door_frame || *type.gate || *type.invisible || pose.sequence == Sequence::Construction)
        return std::nullopt;
    const bool replaced = type.deploying_file.exists();
    calc.decide("It is releasing a vehicle")
        .because("{}", replaced ? "While its door is not shut, DeployingAnim is drawn instead of the main file."
                                : "There is no file for DeployingAnim, so the main file is shown.")
        .from(type.deploying_anim, type.door_anim, type.door_stages);
    ReleaseFrames frames{.body = usual};
    if (replaced) {
        frames.under_door = factory_part(calc, type.under_door_anim, type.under_door_file, pose.damaged ? 1 : 0,
                                         "0, or 1 when damaged");
        frames.body = factory_part(calc, type.deploying_anim, type.deploying_file, usual.asked,
                                   "the frame asked of the main file");
    }
    frames.door = factory_part(calc, type.door_anim, type.door_file, *pose.door_frame,
                               "how far it has opened × DoorStages, and at most DoorStages − 1");
    return frames;
}

}  // namespace tickscope
