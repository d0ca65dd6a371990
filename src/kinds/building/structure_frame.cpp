#include "kinds/building/structure_frame.h"

#include <algorithm>

#include "base/narrow.h"
#include "base/toward_zero.h"
#include "kinds/building/sequence_delay.h"

namespace tickscope {
namespace {

ArtFrame construction_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    if (*type.gate == pose.selling) {
        return calc.step("Picture of the buildup")
            .formula("the counter")
            .because("A buildup has no damaged form.")
            .gives(pose.stage);
    }
    const int count = sequence_timing(silently, type, Sequence::Construction).count;
    return calc.step("Picture of the buildup, backwards")
        .formula("count − 1 − counter")
        .numbers("{} − 1 − {}", count, pose.stage)
        .because("{}", pose.selling ? "A sale plays the buildup in reverse." : "A gate's buildup is mirrored.")
        .gives(sub32(std::int64_t{count} - 1, pose.stage));
}

ArtFrame gate_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    return calc.step("Picture of the gate")
        .formula("how far it has opened, plus GateStages + 1 when damaged")
        .because("A gate ignores its counter. Fully open is GateStages − 1.")
        .from(type.gate, type.gate_stages)
        .gives(add32(pose.door_frame.value_or(0), pose.damaged ? add32(*type.gate_stages, 1) : 0));
}

ArtFrame sequence_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    if (!pose.damaged) return calc.step("Picture drawn").formula("the counter, while healthy").gives(pose.stage);
    const bool idle = pose.sequence == Sequence::Idle;
    const int offset = idle ? 1 : damage_offset(calc, type);
    return calc.step("Picture drawn")
        .formula(idle ? "counter + 1, for a damaged idle" : "counter + damage offset")
        .numbers("{} + {}", pose.stage, offset)
        .gives(add32(pose.stage, offset));
}

ShadowedFrame factory_part(const Calc& calc, const Setting<std::string>& name, const ShapeFile& file, ArtFrame asked,
                           std::string_view formula, Cap cap) {
    if (name->empty()) return {&file, asked};
    calc.step("Picture of {}", name.key->name).formula(formula).from(name).gives(asked);
    return shadowed_frame(calc, file, asked, cap);
}

ShadowedFrame door_picture(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    const bool damaged = pose.damaged && *type.damaged_door;
    if (pose.damaged && !type.door_anim->empty()) {
        calc.decide("The door is drawn {}", damaged ? "damaged" : "healthy")
            .because("With DamagedDoor=yes, and only then, damage adds DoorStages to its picture.")
            .from(type.damaged_door, type.door_stages);
    }
    return factory_part(calc, type.door_anim, type.door_file, add32(*pose.door_frame, damaged ? *type.door_stages : 0),
                        damaged ? "how far it has opened × DoorStages, at most DoorStages − 1, plus DoorStages"
                                : "how far it has opened × DoorStages, and at most DoorStages − 1",
                        Cap::None);
}

// It keeps the frame that was asked for, which the bib goes by.
ShadowedFrame unless_hidden(const Calc& calc, const BuildingType& type, const StructurePose& pose,
                            const ShadowedFrame& frame) {
    if (!pose.hidden) return frame;
    calc.decide("Nothing is drawn")
        .because("The structure's own picture is hidden while a special animation runs.")
        .from(type.hides_during_special);
    return {frame.file, frame.asked};
}

}  // namespace

bool is_damaged(const Calc& calc, const Globals& globals, const BuildingType& type, int hit_points) {
    if (*type.strength == 0) {
        calc.decide("Shown as healthy")
            .because("With Strength 0 the game removes it as destroyed, in its first game frame.")
            .from(type.strength);
        return false;
    }
    const double health = type.engine->rounds_toward_zero ? quotient_toward_zero(hit_points, *type.strength)
                                                          : static_cast<double>(hit_points) / *type.strength;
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
        file.exists() ? step.because("{} has no picture {}.", file.name, frame)
                      : step.because("There is no SHP to draw.");
        return {&file, asked};
    }
    if (frame >= half && cap == Cap::AtHalf) {
        calc.decide("A shadow is drawn as the structure")
            .formula("the picture number stops at half the file")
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
        calc.decide("Picture 0, for a section that stands alone")
            .because("Its picture is chosen by its neighbours, which are not modelled.")
            .from(*type.laser_fence ? type.laser_fence : type.firestorm_wall);
        return shadowed_frame(calc, file, 0, Cap::None);
    }
    const ArtFrame asked = construction ? construction_frame(calc, type, pose)
                           : *type.gate ? gate_frame(calc, type, pose)
                                        : sequence_frame(calc, type, pose);
    const bool is_moving_gate = !construction && *type.gate && pose.door_frame;
    return unless_hidden(calc, type, pose, shadowed_frame(calc, file, asked, is_moving_gate ? Cap::None : Cap::AtHalf));
}

std::optional<ReleaseFrames> release_frames(const Calc& calc, const BuildingType& type, const StructurePose& pose,
                                            const ShadowedFrame& usual) {
    if (!pose.door_frame || *type.gate || *type.invisible || pose.sequence == Sequence::Construction)
        return std::nullopt;
    const bool roof = pose.through_roof;
    const Setting<std::string>& body = roof ? type.roof_deploying_anim : type.deploying_anim;
    const ShapeFile& body_file = roof ? type.roof_deploying_file : type.deploying_file;
    StepWriter step = calc.decide("It is releasing a {}", roof ? "jumpjet" : "vehicle");
    step.from(body, type.door_anim, type.door_stages);
    body_file.exists()
        ? step.because("While its door is not shut, {} is drawn instead of the main file.", body.key->name)
        : step.because("There is no file for {}, so the main file is shown.", body.key->name);
    ReleaseFrames frames{.body = usual};
    frames.under_door = factory_part(calc, roof ? type.under_roof_door_anim : type.under_door_anim,
                                     roof ? type.under_roof_door_file : type.under_door_file, pose.damaged ? 1 : 0,
                                     "0, or 1 when damaged", Cap::None);
    if (body_file.exists() && !pose.hidden)
        frames.body =
            factory_part(calc, body, body_file, usual.asked, "the picture asked of the main file", Cap::AtHalf);
    frames.door = door_picture(calc, type, pose);
    return frames;
}

}  // namespace tickscope
